import { dirname, resolve } from 'node:path';
import { apiImportFault } from './api-modules.mjs';
import { apiNames } from './api-names.mjs';
import { featureImportFault } from './features.mjs';
import { mutationFailures } from './mutation-failures.mjs';
import { privateTables } from './private-tables.mjs';
import { typedSql } from './typed-sql.mjs';

/** Nx guards the borders between projects. This guards those inside one, where imports are relative. */
function borderRule(faultOf) {
  return {
    meta: { type: 'problem', schema: [] },
    create(context) {
      function check({ source }) {
        if (typeof source?.value !== 'string' || !source.value.startsWith('.')) return;
        const message = faultOf(context.filename, resolve(dirname(context.filename), source.value));
        if (message) context.report({ node: source, message });
      }
      return {
        ImportDeclaration: check,
        ImportExpression: check,
        ExportAllDeclaration: check,
        ExportNamedDeclaration: check,
      };
    },
  };
}

export default {
  rules: {
    'api-modules': borderRule(apiImportFault),
    'api-names': apiNames,
    'private-tables': privateTables,
    'typed-sql': typedSql,
    features: borderRule(featureImportFault),
    'mutation-failures': mutationFailures,
  },
};
