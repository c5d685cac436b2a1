import { sep } from 'node:path';

function featureOf(path) {
  const parts = path.split(sep);
  const source = parts.lastIndexOf('src');
  return parts[source + 1] === 'features' ? parts[source + 2] : null;
}

/** Why the front-end file at `from` may not import `to`, or null if it may. */
export function featureImportFault(from, to) {
  const feature = featureOf(from);
  return feature === null || featureOf(to) === feature
    ? null
    : 'A feature imports only its own files and libs. Move what is shared down to a lib.';
}
