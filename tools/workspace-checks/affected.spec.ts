import { execFileSync } from 'node:child_process';
import { join } from 'node:path';

const WORKSPACE = join(__dirname, '../..');
const FRONT_ENDS = ['admin-console', 'storefront', 'teacher-portal'];
const PROGRAMS = [...FRONT_ENDS, 'api', 'launcher'];

function nxShow(...args) {
  const options = { cwd: WORKSPACE, encoding: 'utf8', maxBuffer: Infinity };
  return JSON.parse(execFileSync(join(WORKSPACE, 'node_modules/.bin/nx'), ['show', ...args, '--json'], options));
}

/** The top folders, such as `libs/domain`, whose files decide whether this project's build comes from the cache. */
function buildInputs(project) {
  const { files } = nxShow('target', 'inputs', `${project}:build`);
  return [...new Set(files.map((file) => file.split('/').slice(0, 2).join('/')))].sort();
}

it.each([
  ['libs/ui-rtl/src/layout/links.tsx', FRONT_ENDS],
  ['tsconfig.web.json', FRONT_ENDS],
  ['libs/domain/src/limits.ts', PROGRAMS],
  ['tools/vite/paths.mts', PROGRAMS],
  ['apps/storefront/src/main.ts', ['storefront']],
  ['bin/index.js', []],
])('a change to %s affects the browser tests and these programs: %j', (file, programs) => {
  const affected = nxShow('projects', '--affected', `--files=${file}`);
  expect(affected.filter((name) => PROGRAMS.includes(name)).sort()).toEqual([...programs].sort());
  expect(affected).toContain('e2e');
});

it('the API’s build depends on no browser code, and on nothing that only tests use', () => {
  const inputs = buildInputs('api');
  expect(inputs.filter((path) => path.includes('/'))).toEqual([
    'apps/api',
    'libs/domain',
    'libs/server-runtime',
    'tools/vite',
  ]);
  expect(inputs).toEqual(expect.arrayContaining(['package-lock.json', 'package.json', 'tsconfig.base.json']));
  expect(inputs).not.toContain('tsconfig.web.json');
});

it('a front end’s build depends on its libs, however indirectly, and on no other app', () => {
  const inputs = buildInputs('storefront');
  expect(inputs.filter((path) => path.startsWith('apps/'))).toEqual(['apps/storefront']);
  expect(inputs).not.toContain('libs/test-browser');
  expect(inputs).toEqual(
    expect.arrayContaining(['libs/downloads', 'libs/server-runtime', 'libs/ui-rtl', 'tools/vite', 'tsconfig.web.json']),
  );
});
