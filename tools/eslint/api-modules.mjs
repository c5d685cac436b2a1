import { relative, resolve, sep } from 'node:path';

const API_SOURCE = resolve(import.meta.dirname, '../../apps/api/src');

/** Highest first. A module may import only those after it. */
const MODULE_ORDER = [
  'admin',
  'people',
  'teacher',
  'nelc',
  'moderation',
  'services',
  'learning',
  'payments',
  'invoices',
  'zatca',
  'payouts',
  'certificates',
  'practice',
  'assignments',
  'quizzes',
  'messages',
  'reviews',
  'tutorial-gateway',
  'trials',
  'intakes',
  'enrollments',
  'access',
  'courses',
  'content',
  'auth',
  'media',
  'ledger',
  'backups',
  'notifications',
  'users',
  'settings',
  'audit',
];

const partsOf = (path) => relative(API_SOURCE, path).split(sep);

/** Why the API file at `from` may not import `to`, or null if it may. */
export function apiImportFault(from, to) {
  const [fromArea, fromModule] = partsOf(from);
  const [toArea, toModule, ...inside] = partsOf(to);
  if (fromArea === 'platform')
    return toArea === 'platform' ? null : 'The platform holds no business rule and imports nothing above it.';
  if (toArea === 'modules' && inside.length > 0 && !(fromArea === 'modules' && fromModule === toModule)) {
    return `Import the module "${toModule}" through its index.`;
  }
  if (fromArea !== 'modules') return null;
  if (!MODULE_ORDER.includes(fromModule))
    return `Give the module "${fromModule}" its place in tools/eslint/api-modules.mjs.`;
  if (toArea === 'platform') return toModule === undefined ? null : 'Import the platform through its index.';
  if (toArea !== 'modules') return 'A module imports only the platform and lower modules.';
  return MODULE_ORDER.indexOf(toModule) >= MODULE_ORDER.indexOf(fromModule)
    ? null
    : `"${toModule}" is above "${fromModule}": publish an event instead.`;
}
