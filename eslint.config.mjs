import js from '@eslint/js';
import nx from '@nx/eslint-plugin';
import i18next from 'eslint-plugin-i18next';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';
import borders from './tools/eslint/plugin.mjs';

const TESTS = ['**/*.spec.{ts,tsx}', 'apps/api/test/**', 'apps/e2e/**'];

const UNTYPED_SQL = 'Nothing checks the names in this SQL. Use database.kysely.';

/** Each layer, and the layers that it may import. */
const LAYERS = {
  domain: [],
  node: ['domain'],
  host: ['node', 'domain'],
  ui: ['domain'],
  client: ['domain'],
  shell: ['ui', 'client', 'domain'],
  parts: ['shell', 'ui', 'client', 'domain'],
  screens: ['parts', 'shell', 'ui', 'client', 'domain'],
  workrooms: ['screens', 'parts', 'shell', 'ui', 'client', 'domain', 'test-browser'],
  web: ['workrooms', 'screens', 'parts', 'shell', 'ui', 'client', 'host', 'domain', 'test-browser'],
  'test-browser': ['client'],
  server: ['node', 'domain', 'stand-in'],
  'stand-in': [],
  tool: ['stand-in', 'tool'],
};

const depConstraints = Object.entries(LAYERS).map(([layer, allowed]) => ({
  sourceTag: `layer:${layer}`,
  onlyDependOnLibsWithTags: allowed.map((name) => `layer:${name}`),
}));

export default defineConfig(
  { ignores: ['dist', '.nx', '.data', '**/generated/**'] },
  js.configs.recommended,
  {
    plugins: { '@nx': nx, borders },
    languageOptions: { globals: globals.node },
    rules: { eqeqeq: 'error', '@nx/enforce-module-boundaries': ['error', { depConstraints }] },
  },
  { files: ['**/*.js'], languageOptions: { sourceType: 'commonjs' } },
  {
    // Build and test configuration reaches the shared presets by path, and so do benchmarks, which Node runs as they are.
    files: ['**/*.config.{js,mjs,mts,ts}', 'tools/bench/**'],
    rules: { '@nx/enforce-module-boundaries': 'off' },
  },
  {
    files: ['**/*.{ts,tsx,mts}'],
    ignores: [...TESTS, '**/*.config.{mts,ts}'],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/no-extraneous-class': ['error', { allowWithDecorator: true }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true, argsIgnorePattern: '^_' }],
      '@typescript-eslint/restrict-template-expressions': [
        'error',
        { allowNumber: true, allowAny: false, allowNullish: false },
      ],
    },
  },
  {
    // Tests carry no annotations, so they get the rules that need no types.
    files: ['**/*.spec.{ts,tsx}', 'apps/api/test/**/*.ts', 'apps/e2e/**/*.ts', '**/*.config.{mts,ts}'],
    extends: [typescript.configs.strict],
  },
  {
    files: ['apps/api/src/**/*.ts'],
    rules: {
      'borders/api-modules': 'error',
      'borders/api-names': 'error',
      'borders/private-tables': 'error',
      'borders/typed-sql': 'error',
      // Entities, requests and responses are classes only to carry decorators: a plain object of that shape is one.
      '@typescript-eslint/no-unsafe-class-instance-assignment': 'off',
      '@typescript-eslint/no-misused-spread': 'off',
    },
  },
  {
    files: ['apps/api/src/modules/**/*.ts'],
    rules: {
      'no-restricted-imports': [
        'error',
        {
          name: '@nestjs/typeorm',
          message: 'An injected repository steps outside the transaction. Use DatabaseService.',
        },
        {
          name: 'typeorm',
          importNames: ['DataSource', 'Repository'],
          message: 'These step outside the transaction. Use DatabaseService.',
        },
        { name: 'typeorm', importNames: ['Raw'], message: UNTYPED_SQL },
        {
          name: '@nestjs/common',
          importNames: ['forwardRef'],
          message: 'Modules import downwards only. Publish an event.',
        },
      ],
      'no-restricted-properties': [
        'error',
        { object: 'process', property: 'env', message: 'Use Config.' },
        { object: 'Date', property: 'now', message: 'Use ClockService.' },
        ...['createQueryBuilder', 'driverQuery'].map((property) => ({ property, message: UNTYPED_SQL })),
      ],
      'no-restricted-syntax': [
        'error',
        { selector: 'NewExpression[callee.name="Date"][arguments.length=0]', message: 'Use ClockService.' },
        {
          selector: 'MemberExpression[property.name="query"]:matches([object.name="tx"], [object.property.name="tx"])',
          message: UNTYPED_SQL,
        },
      ],
    },
  },
  {
    files: ['{apps,libs}/*/src/**/*.{ts,tsx}'],
    ignores: ['apps/api/**', ...TESTS],
    extends: [reactHooks.configs.flat.recommended],
    plugins: { i18next },
    rules: {
      'borders/features': 'error',
      'borders/mutation-failures': 'error',
      'i18next/no-literal-string': ['error', { mode: 'jsx-text-only' }],
    },
  },
);
