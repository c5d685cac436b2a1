import { readdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { BackupRunsService, BackupScheduleService } from '../../src/modules/backups';
import { ArchivesService, FileStorage, JobsService, Outage } from '../../src/platform';
import { checksumsUnder, NEVER, partsOf, useScratch } from '../support/backups';
import { download } from '../support/files';
import { atOnce, refusal, signedIn, statusesOf, uploadVideo } from '../support/fixtures';
import { changeSettings, titlesInInbox } from '../support/money';
import { useSite } from '../support/site';
import { eventually, holdAfter } from '../support/waiting';

const site = useSite();
const newPath = useScratch();
let admin;

const folder = () => join(site.config.dataDir, 'files/backups');
const stored = async () => (await site.get(ArchivesService).list()).map(({ name }) => name).sort();
const list = () => admin.read('/api/admin/backups');
const start = async () => (await admin.post('/api/admin/backups').expect(201)).body;
const take = ({ name }, stopping = NEVER) => site.get(BackupRunsService).take(name, stopping);
const rows = () => site.rows('SELECT name, kind, state, failure FROM backups ORDER BY created_at');

/** The hour strikes on three workers at once. Gives how many backups that started. */
async function strike(moment) {
  site.setTime(moment);
  await atOnce(3, () => site.get(BackupScheduleService).startIfDue());
  const queued = (await rows()).filter(({ state }) => state === 'queued');
  for (const backup of queued) await atOnce(2, () => take(backup));
  return queued.length;
}

beforeAll(async () => {
  admin = await signedIn(site, 'admin');
  await uploadVideo(await signedIn(site, 'teacher'));
});

beforeEach(async () => {
  await site.rows('DELETE FROM backups');
  await rm(folder(), { recursive: true, force: true });
});

it('takes one backup at an admin’s word, gives it whole or from a point, deletes it, and audits each', async () => {
  expect(statusesOf(await atOnce(3, () => admin.post('/api/admin/backups')))).toEqual([201, 409, 409]);
  const [queued] = await list();
  expect(queued).toMatchObject({ kind: 'manual', state: 'queued', size: null, url: null });
  expect(await refusal(admin.get(`/api/admin/backups/${queued.id}/file`))).toEqual([409, 'BACKUP_NOT_READY']);

  await take(queued);
  const [{ id, name, state, size, url }] = await list();
  const [reply, file] = [await download(admin, url).expect(200), newPath()];
  expect([state, size]).toEqual(['ready', reply.body.length]);
  expect(reply.headers['content-disposition']).toBe(`attachment; filename="${name}"`);
  await writeFile(file, reply.body);
  expect([...(await partsOf(file)).keys()].filter((part) => part.startsWith('files/'))).toHaveLength(1);
  expect((await download(admin, url).set('Range', 'bytes=1000-').expect(206)).body).toHaveLength(size - 1000);

  await admin.delete(`/api/admin/backups/${id}`).expect(204);
  expect([await list(), await stored()]).toEqual([[], []]);
  expect(await refusal(admin.get(url))).toEqual([404, 'BACKUP_NOT_FOUND']);
  expect(
    await site.rows(`SELECT action, actor_id FROM audit_entries WHERE subject_type = 'backup' ORDER BY id`),
  ).toEqual(
    ['started', 'downloaded', 'downloaded', 'deleted'].map((verb) => ({
      action: `backup.${verb}`,
      actor_id: admin.user.id,
    })),
  );
});

// Riyadh is three hours ahead of UTC, and 2027 begins on a Friday.
it.each([
  ['hourly', '2027-01-05T10:00Z', '2027-01-05T10:59Z', '2027-01-05T11:00Z'],
  ['daily', '2027-01-05T10:00Z', '2027-01-05T23:59Z', '2027-01-06T00:00Z'],
  ['weekly', '2027-01-02T10:00Z', '2027-01-07T23:59Z', '2027-01-08T00:00Z'],
  ['monthly', '2027-01-05T10:00Z', '2027-01-31T23:59Z', '2027-02-01T00:00Z'],
])('takes one %s backup in each period, however many workers ask', async (backupFrequency, ...moments) => {
  await changeSettings(site, { backupFrequency });
  const started = [];
  for (const moment of moments) started.push(await strike(moment));
  expect(started).toEqual([1, 0, 1]);
  expect(await stored()).toHaveLength(2);
});

it('keeps the newest scheduled backups and every manual one, and loses none to a failure', async () => {
  await admin.put('/api/admin/settings', { backupRetention: 0 }).expect(400);
  await admin.put('/api/admin/settings', { backupFrequency: 'daily', backupRetention: '٢' }).expect(200);
  const manual = await start();
  await take(manual);
  for (const day of [1, 2, 3]) await strike(`2099-01-0${day}T00:00Z`);
  const kept = [manual.name, ...[2, 3].map((day) => `mirqat-2099-01-0${day}T00-00-00-000Z-scheduled.tar`)];
  expect(await stored()).toEqual(kept);

  const put = jest.spyOn(site.get(FileStorage), 'put').mockRejectedValue(new Outage('storage', new Error('refused')));
  for (const hour of [0, 1]) expect(await strike(`2099-01-04T0${hour}:00Z`)).toBe(1);
  expect(await stored()).toEqual(kept);
  put.mockRestore();
  expect(await strike('2099-01-04T02:00Z')).toBe(1);
  expect(await stored()).toEqual([kept[0], kept[2], 'mirqat-2099-01-04T02-00-00-000Z-scheduled.tar']);
  jest.restoreAllMocks();
  expect((await titlesInInbox(admin)).filter((title) => title === 'فشل النسخ الاحتياطي')).toHaveLength(1);
});

it('shows why a backup failed, even while the store is away, and leaves nothing on the disk', async () => {
  const storage = site.get(FileStorage);
  const listFiles = jest.spyOn(storage, 'list').mockImplementation(async function* (prefix) {
    if (prefix === '') yield { key: 'AA/huge', size: 2 ** 52 };
  });
  await take(await start());
  listFiles.mockImplementation(() => {
    throw new Outage('storage', new Error('refused'));
  });
  await take(await start());
  expect(await list()).toMatchObject([
    { state: 'failed', failure: 'storage', error: 'Cannot reach the storage service: refused', url: null },
    { state: 'failed', failure: 'no_room', error: expect.stringMatching(/needs \d+ MB of disk/) },
  ]);
  expect(await readdir(join(site.config.dataDir, 'incoming'))).toEqual([]);
});

it('starts again after a shutdown, and gives up on a worker that fell silent', async () => {
  const backup = await start();
  await expect(take(backup, AbortSignal.abort())).rejects.toThrow();
  expect(await list()).toMatchObject([{ state: 'queued' }]);
  await site.rows(`UPDATE backups SET state = 'running', reported_at = now() - interval '4 minutes'`);
  expect(await refusal(admin.post('/api/admin/backups'))).toEqual([409, 'BACKUP_UNDER_WAY']);
  await site.rows(`UPDATE backups SET reported_at = now() - interval '6 minutes'`);
  await start();
  expect(await list()).toMatchObject([{ state: 'queued' }, { state: 'failed', failure: 'interrupted' }]);
});

it('keeps nothing of a backup that was stopped while it ran', async () => {
  const { reached, release } = holdAfter(site.get(FileStorage), 'open');
  const backup = await start();
  const taking = take(backup);
  await reached;
  expect(await list()).toMatchObject([{ state: 'running' }]);
  await admin.delete(`/api/admin/backups/${backup.id}`).expect(204);
  release();
  await taking;
  expect([await list(), await checksumsUnder(folder())]).toEqual([[], {}]);
});

it('lists what the store holds, as after a restore, and leaves a stranger’s file alone', async () => {
  const gone = await start();
  await take(gone);
  await site.get(ArchivesService).remove(gone.name);
  await writeFile(join(folder(), 'mirqat-2026-05-04T03-02-01-000Z-before-restore.tar'), 'four');
  await writeFile(join(folder(), 'notes.txt'), 'mine');
  expect(await list()).toMatchObject([
    { kind: 'before-restore', state: 'ready', size: 4, createdAt: '2026-05-04T03:02:01.000Z' },
  ]);
  await site.get(BackupRunsService).prune();
  expect(Object.keys(await checksumsUnder(folder()))).toHaveLength(2);
});

it('is taken by a worker, which also keeps the hour', async () => {
  await site.rows('DELETE FROM pgboss.job');
  const { id } = await start();
  await site.get(JobsService).startWorking();
  await eventually(async () => expect(await list()).toContainEqual(expect.objectContaining({ id, state: 'ready' })));
  expect(await site.rows(`SELECT cron FROM pgboss.schedule WHERE name = 'start-due-backup'`)).toEqual([
    { cron: '0 * * * *' },
  ]);
});
