import fs from 'node:fs';
import { open, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { writeWhole } from '../../src/commands/backup-support';
import { connect } from '../../src/platform/database/connection';
import { FolderStorage } from '../../src/platform/storage/folder-storage';
import { GrowingFiles } from '../../src/platform/storage/unfinished-files';
import { useScratch } from '../support/backups';

const newPath = useScratch();

afterEach(() => jest.restoreAllMocks());

/** A new folder on a disk that keeps only what was flushed. `cut()` gives a copy of what it would hold after a power cut. */
async function forgetfulDisk() {
  const [root, kept, paths] = [newPath(), new Map(), new Map()];
  fs.mkdirSync(root);
  const inodeOf = (path) => fs.statSync(path, { throwIfNoEntry: false })?.ino;
  function keep(descriptor) {
    const stats = fs.fstatSync(descriptor);
    if (!paths.has(stats.ino) || inodeOf(paths.get(stats.ino)) !== stats.ino)
      for (const name of ['', ...fs.readdirSync(root, { recursive: true })])
        paths.set(inodeOf(join(root, name)), join(root, name));
    const path = paths.get(stats.ino);
    if (!path) return;
    const entryOf = (entry) => [entry.name, inodeOf(join(path, entry.name)), entry.isDirectory()];
    kept.set(
      stats.ino,
      stats.isFile() ? fs.readFileSync(path) : fs.readdirSync(path, { withFileTypes: true }).map(entryOf),
    );
  }
  function copy(inode, isFolder, path) {
    if (!isFolder) return fs.writeFileSync(path, kept.get(inode) ?? '');
    fs.mkdirSync(path);
    for (const [name, ...entry] of kept.get(inode) ?? []) copy(...entry, join(path, name));
  }
  const handle = await open(root);
  jest.spyOn(fs, 'fsyncSync').mockImplementation(keep);
  jest.spyOn(Object.getPrototypeOf(handle), 'sync').mockImplementation(async function () {
    keep(this.fd);
  });
  await handle.close();
  return { root, cut: (path = newPath()) => (copy(inodeOf(root), true, path), path) };
}

it('the embedded database keeps every commit, from its first start on and across a checkpoint', async () => {
  const openIn = (folder) =>
    connect({ databaseUrl: null, dataDir: join(folder, 'data') }, { entities: [], migrations: [] });
  const { root, cut } = await forgetfulDisk();
  const before = await openIn(root);
  for (const sql of [
    'CREATE TABLE sales (id int PRIMARY KEY)',
    'INSERT INTO sales VALUES (1)',
    'CHECKPOINT',
    'INSERT INTO sales VALUES (2)',
  ])
    await before.dataSource.query(sql);
  const left = cut();
  jest.restoreAllMocks();
  await before.close();

  const after = await openIn(left);
  expect(await after.dataSource.query('SELECT id FROM sales ORDER BY id').finally(after.close)).toEqual([
    { id: 1 },
    { id: 2 },
  ]);
});

it.each([
  [
    'a stored file',
    'files/AB/ABCD',
    async (root, source = newPath()) => {
      await writeFile(source, 'confirmed');
      await new FolderStorage(root).put('AB/ABCD', source);
    },
  ],
  [
    'the pieces of an upload or a recording',
    'resumable/ABCD',
    async (root) => {
      const files = new GrowingFiles(join(root, 'resumable'));
      await files.write('ABCD', 0, Readable.from(['con']));
      await files.write('ABCD', 3, Readable.from(['firmed']));
    },
  ],
  [
    'a backup that a command wrote',
    'site.tar',
    (root) => writeWhole(join(root, 'site.tar'), (draft) => writeFile(draft, 'confirmed').then(() => 9)),
  ],
])('the disk keeps %s', async (_what, name, write) => {
  jest.spyOn(console, 'log').mockImplementation(() => undefined);
  const { root, cut } = await forgetfulDisk();
  await write(root);
  expect(fs.readFileSync(join(cut(), name), 'utf8')).toBe('confirmed');
});
