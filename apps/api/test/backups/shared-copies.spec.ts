import { createHash, randomBytes } from 'node:crypto';
import { cp, mkdir, readFile, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { restore } from '../../src/commands/restore';
import { fetchBackup } from '../../src/commands/stored-backups';
import { BackupRunsService } from '../../src/modules/backups';
import { ArchivesService, FileStorage, MINUTE_MS } from '../../src/platform';
import { Claim } from '../../src/platform/backups/claims';
import { keyOfCopy } from '../../src/platform/backups/shared-copies';
import { checksumsUnder, NEVER, partsOf, useScratch } from '../support/backups';
import { download } from '../support/files';
import { sampleFile, signedIn } from '../support/fixtures';
import { useSite } from '../support/site';
import { eventually } from '../support/waiting';

const site = useSite();
const newPath = useScratch();
const VIDEO = randomBytes(3_000_001);
let admin;

const pathOf = (key) => join(site.config.dataDir, 'files', key);
const digestOf = (bytes) => createHash('sha256').update(bytes).digest('hex');
const kept = async () => Object.values(await checksumsUnder(pathOf('backups')));
const copiesOf = async (bytes) => (await kept()).filter((digest) => digest === digestOf(bytes)).length;
const list = () => admin.read('/api/admin/backups');
const remove = ({ id }) => admin.delete(`/api/admin/backups/${id}`).expect(204);
const sweep = () => site.get(ArchivesService).sweep();

async function putFile(key, content) {
  await mkdir(dirname(pathOf(key)), { recursive: true });
  await writeFile(pathOf(key), content);
}

async function backUp() {
  const { id, name } = (await admin.post('/api/admin/backups').expect(201)).body;
  await site.get(BackupRunsService).take(name, NEVER);
  return (await list()).find((backup) => backup.id === id);
}

/** Reading them checks every checksum and the seal. */
async function filesIn(bytes, path = newPath()) {
  await writeFile(path, bytes);
  const files = [...(await partsOf(path))].filter(([name]) => name.startsWith('files/'));
  return Object.fromEntries(files.map(([name, content]) => [name.slice('files/'.length), digestOf(content)]));
}

const bytesOf = async ({ url }) => (await download(admin, url).expect(200)).body;
const filesOf = async (backup) => filesIn(await bytesOf(backup));
const ONLY_THE_VIDEO = { 'AA/video': digestOf(VIDEO) };

/** Runs `work` once, just after the store's method has first been called for a key that matches. */
function after(method, pattern, work) {
  const storage = site.get(FileStorage);
  const original = storage[method].bind(storage);
  const spy = jest.spyOn(storage, method).mockImplementation(async (key, ...rest) => {
    const result = await original(key, ...rest);
    if (pattern.test(key)) await (spy.mockRestore(), work());
    return result;
  });
}

beforeAll(async () => (admin = await signedIn(site, 'admin')));

beforeEach(async () => {
  await site.rows('DELETE FROM backups');
  await rm(pathOf(''), { recursive: true, force: true });
  await putFile('AA/video', VIDEO);
});

it('keeps a file once for seven backups, and for as long as any of them holds it', async () => {
  await putFile('BB/uploaded-twice', VIDEO);
  const backups = [];
  while (backups.length < 7) backups.push(await backUp());
  const sizes = Object.keys(await checksumsUnder(pathOf('backups'))).map((key) => stat(pathOf(`backups/${key}`)));
  expect((await Promise.all(sizes)).reduce((sum, { size }) => sum + size, 0)).toBeLessThan(VIDEO.length * 1.25);

  for (const key of ['AA', 'BB']) await rm(pathOf(key), { recursive: true });
  const later = await backUp();
  for (const backup of backups.slice(1)) await remove(backup);
  await sweep();
  expect(await filesOf(backups[0])).toEqual({ ...ONLY_THE_VIDEO, 'BB/uploaded-twice': digestOf(VIDEO) });
  await remove(backups[0]);
  await sweep();
  expect([await copiesOf(VIDEO), await filesOf(later)]).toEqual([0, {}]);
  await remove(later);
  await sweep();
  expect(await kept()).toEqual([]);
});

it('gives one whole file, the same by any range, by command, and from a copy of the backups folder', async () => {
  const small = { 'BB/empty': '', 'BB/block': 'x'.repeat(512), [`BB/${'long'.repeat(40)}`]: 'y' };
  for (const [key, content] of Object.entries(small)) await putFile(key, content);
  const backup = await backUp();
  const bytes = await bytesOf(backup);
  expect(bytes).toHaveLength(backup.size);
  expect(Object.keys(await filesIn(bytes)).sort()).toEqual(['AA/video', ...Object.keys(small)].sort());

  const start = bytes.indexOf(VIDEO.subarray(0, 50));
  const edges = [0, start - 1, start, start + VIDEO.length - 1, start + VIDEO.length, bytes.length - 1];
  for (const from of edges)
    for (const to of edges.filter((edge) => edge >= from)) {
      const { body } = await download(admin, backup.url).set('Range', `bytes=${from}-${to}`).expect(206);
      expect(digestOf(body)).toBe(digestOf(bytes.subarray(from, to + 1)));
    }

  const said = jest.spyOn(console, 'log').mockImplementation(() => undefined);
  const [file, elsewhere] = [newPath(), join(newPath(), 'backups')];
  await fetchBackup([backup.name, file], site.config);
  expect(digestOf(await readFile(file))).toBe(digestOf(bytes));
  await cp(pathOf('backups'), elsewhere, { recursive: true });
  await restore([join(elsewhere, backup.name), '--check'], { ...site.config, dataDir: newPath() });
  await restore([backup.name, '--check'], site.config);
  expect(said.mock.calls.slice(1)).toEqual(Array(2).fill([expect.stringMatching(/^Verified .+ and 4 files/)]));
});

it('still lists, gives and deletes a whole archive that the last release stored', async () => {
  const archive = await readFile(sampleFile('format-1-with-sales.tar'));
  await putFile('backups/mirqat-2026-01-09T00-00-00-000Z-scheduled.tar', archive);
  await backUp();
  const [, old] = await list();
  expect([old.size, digestOf(await bytesOf(old))]).toEqual([archive.length, digestOf(archive)]);
  await remove(old);
  expect(await copiesOf(archive)).toBe(0);
});

it('lets a download finish when its backup is deleted, and frees the room afterwards', async () => {
  const backup = await backUp();
  const reading = await site.get(ArchivesService).open(backup.name);
  await remove(backup);
  expect(await sweep()).toBe(false);
  expect(await filesIn(await buffer(reading))).toEqual(ONLY_THE_VIDEO);
  await eventually(async () => expect([await sweep(), await kept()]).toEqual([true, []]));
});

it('frees the room of a download that was given up', async () => {
  const backup = await backUp();
  (await site.get(ArchivesService).open(backup.name)).destroy();
  await remove(backup);
  await eventually(async () => expect([await sweep(), await kept()]).toEqual([true, []]));
});

it('makes a whole backup while the only other one that holds its files is deleted', async () => {
  const older = await backUp();
  after('open', /^backups\/copies/, () => remove(older).then(sweep));
  expect(await filesOf(await backUp())).toEqual(ONLY_THE_VIDEO);
  expect(await list()).toHaveLength(1);
});

it('waits for a sweep that has already chosen what to remove', async () => {
  await remove(await backUp());
  let backup;
  after('remove', /^backups\/copies/, async () => {
    const put = jest.spyOn(site.get(FileStorage), 'put');
    backup = backUp();
    await eventually(() => expect(put).toHaveBeenCalled());
    expect(await list()).toMatchObject([{ state: 'running' }]);
  });
  await sweep();
  expect(await filesOf(await backup)).toEqual(ONLY_THE_VIDEO);
});

it('keeps a file that is deleted while it is being read', async () => {
  after('open', /^AA\/video/, () => rm(pathOf('AA/video')));
  expect(await filesOf(await backUp())).toEqual(ONLY_THE_VIDEO);
});

it('clears away what a killed worker left, once its claim has lapsed, and nothing of a finished backup', async () => {
  const backup = await backUp();
  const [before, claim] = [await kept(), new Claim(site.get(FileStorage), 'using')];
  await claim.take();
  await putFile(keyOfCopy(digestOf('half-way')), 'half-way');
  expect(await sweep()).toBe(false);
  jest.spyOn(Date, 'now').mockReturnValue(Date.now() + 4 * MINUTE_MS);
  expect([await sweep(), await kept()]).toEqual([true, before]);
  await claim.release();
  expect(await filesOf(backup)).toEqual(ONLY_THE_VIDEO);
});

it('is not harmed by damage to an upload, and mends a damaged copy at the next backup', async () => {
  const [first, other] = [await backUp(), randomBytes(VIDEO.length)];
  await putFile('AA/video', other);
  expect(await filesOf(await backUp())).toEqual({ 'AA/video': digestOf(other) });
  expect(await filesOf(first)).toEqual(ONLY_THE_VIDEO);

  await putFile('AA/video', VIDEO);
  await putFile(keyOfCopy(digestOf(VIDEO)), other);
  await expect(filesOf(first)).rejects.toThrow('does not match its checksum');
  await backUp();
  expect(await filesOf(first)).toEqual(ONLY_THE_VIDEO);
});

it('removes no copy while it cannot read which ones a backup needs', async () => {
  const { name, size } = await backUp();
  await putFile(`backups/${name}.${size}.outline`, '{"size');
  await site.get(BackupRunsService).prune();
  expect(await copiesOf(VIDEO)).toBe(1);
});
