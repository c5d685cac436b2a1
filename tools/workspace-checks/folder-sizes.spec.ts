import { readdirSync } from 'node:fs';
import { join } from 'node:path';

const WORKSPACE = join(__dirname, '../..');
const MOST_FILES = 20;

/** Migrations are one list in order, and the others hold no source. */
const UNCOUNTED = ['migrations', 'assets', 'node_modules'];

function crowdedFolders(folder) {
  const entries = readdirSync(join(WORKSPACE, folder), { withFileTypes: true }).filter(
    ({ name }) => !name.startsWith('.'),
  );
  const { length } = entries.filter((entry) => entry.isFile());
  const inner = entries
    .filter((entry) => entry.isDirectory() && !UNCOUNTED.includes(entry.name))
    .flatMap(({ name }) => crowdedFolders(`${folder}/${name}`));
  return length > MOST_FILES
    ? [`${folder} has ${length} files: give it folders named after subjects`, ...inner]
    : inner;
}

it(`no source folder has over ${MOST_FILES} files`, () => {
  expect(['apps', 'libs', 'tools'].flatMap(crowdedFolders)).toEqual([]);
});
