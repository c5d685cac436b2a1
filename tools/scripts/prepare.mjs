// Brings a checkout up to date. It runs before anything is installed, so it uses Node's own modules only.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runOrExit, WORKSPACE } from './run.mjs';

const BUILD_INPUTS = [
  'apps',
  'libs',
  'tools/launcher',
  'tools/vite',
  'package.json',
  'package-lock.json',
  'tsconfig.base.json',
];
const NOT_BUILT = /\.spec\.|[\\/](e2e|test|cypress|node_modules)[\\/]/;
export const BUILD_STAMP = join(WORKSPACE, 'dist/fingerprint');

/** @param {string} path */
function packagesIn(path) {
  const lockfile = join(WORKSPACE, path);
  /** @type {unknown} */
  const content = existsSync(lockfile) ? JSON.parse(readFileSync(lockfile, 'utf8')) : { packages: {} };
  return /** @type {{ packages: Partial<Record<string, { version: string, optional?: boolean }>> }} */ (content)
    .packages;
}

/** npm writes its own record of node_modules last, so an interrupted install does not count. */
function isInstalled() {
  const installed = packagesIn('node_modules/.package-lock.json');
  return Object.entries(packagesIn('package-lock.json')).every(
    ([path, wanted]) => path === '' || wanted?.optional === true || installed[path]?.version === wanted?.version,
  );
}

export async function ensureInstalled() {
  if (isInstalled()) return;
  console.log('Installing packages…');
  // For npm 10, which does not read `allowScripts`: Cypress would download its browser and Scarf would report home.
  await runOrExit('npm', ['ci', '--include=dev', '--loglevel=error'], {
    CYPRESS_INSTALL_BINARY: '0',
    SCARF_ANALYTICS: 'false',
  });
}

/** @type {(path: string) => string[]} */
const filesUnder = (path) =>
  statSync(join(WORKSPACE, path)).isDirectory()
    ? readdirSync(join(WORKSPACE, path))
        .sort()
        .flatMap((name) => filesUnder(join(path, name)))
    : [path];

function fingerprint() {
  const hash = createHash('sha256');
  for (const path of BUILD_INPUTS.flatMap(filesUnder)) {
    if (!NOT_BUILT.test(path)) hash.update(path).update(readFileSync(join(WORKSPACE, path)));
  }
  return hash.digest('hex');
}

export async function buildIfStale() {
  const current = fingerprint();
  if (existsSync(BUILD_STAMP) && readFileSync(BUILD_STAMP, 'utf8') === current) return;
  console.log('Building…');
  rmSync(BUILD_STAMP, { force: true });
  await runOrExit('nx', ['run-many', '--target=build'], { NODE_ENV: 'production' });
  writeFileSync(BUILD_STAMP, current);
}

export async function ensureBuilt() {
  await ensureInstalled();
  await buildIfStale();
}
