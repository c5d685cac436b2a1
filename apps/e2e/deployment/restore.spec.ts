import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { test } from '../support/test';
import { openAcademy, VIDEO } from './support/people';

const TABLES = ['users', 'orders', 'entitlements', 'enrollments', 'ledger_entries', 'lessons', 'files'];

test('a worker takes a backup, any replica hands it over, and restoring it brings back rows and files', async ({
  cluster,
  playwright,
}) => {
  const [one, other] = cluster.apis;
  const { admin, teacher, course, newBuyer, newPerson } = await openAcademy(cluster);
  const snapshot = () => Promise.all(TABLES.map((table) => cluster.rows(`SELECT * FROM ${table} ORDER BY id`)));
  const [late] = [await newPerson(), await newBuyer()];
  const upload = await teacher.announceUpload(one);
  await teacher.sendPiece(one, upload, 0);
  const video = () => teacher.call(other, 'GET', upload);
  await expect.poll(async () => (await video()).state, { timeout: 60_000 }).toBe('ready');
  const { id: fileId, url } = await video();
  const before = await snapshot();

  // The scheduled one may be running.
  let started;
  await expect
    .poll(async () => (started = await admin.send(one, 'POST', '/api/admin/backups')).status)
    .toBeLessThan(300);
  const listed = async () =>
    (await admin.call(other, 'GET', '/api/admin/backups')).find(({ id }) => id === started.body.id);
  await expect.poll(listed, { timeout: 60_000 }).toMatchObject({ state: 'ready' });
  const download = await fetch(`${other.url}/api/admin/backups/${started.body.id}/file`, {
    headers: admin.headers,
    redirect: 'error',
  });
  const file = join(cluster.folder, 'downloaded.tar');
  writeFileSync(file, Buffer.from(await download.arrayBuffer()));

  await late.buy(one, course);
  await teacher.call(one, 'DELETE', `/api/teacher/uploads/${fileId}`);
  const removals = `SELECT id FROM pgboss.job WHERE name = 'remove-file-bytes' AND state < 'completed'`;
  await expect.poll(() => cluster.rows(removals)).toEqual([]);
  expect(await cluster.mirqat(['restore', file])).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^mirqat: .*[Ss]top/),
  });

  const servers = [...cluster.apis, ...cluster.workers];
  expect(await Promise.all(servers.map((server) => server.stop()))).toEqual([0, 0, 0, 0]);
  expect(await cluster.mirqat(['restore', file])).toMatchObject({
    code: 0,
    output: expect.stringContaining('kept in s3://mirqat/backups/'),
  });
  expect(await snapshot()).toEqual(before);
  expect(await cluster.mirqat(['restore', started.body.name, '--check'])).toMatchObject({ code: 0 });
  await Promise.all(servers.map((server) => server.start()));

  const browser = await playwright.request.newContext({ ignoreHTTPSErrors: true });
  expect(await (await browser.get((await teacher.send(one, 'GET', url)).headers.get('location'))).body()).toEqual(
    VIDEO,
  );
  await browser.dispose();
  expect((await late.buy(other, course)).body).toMatchObject({ success: true });
  // The number between them went to the sale that the restore undid.
  const [newest, previous] = await cluster.rows(
    `SELECT sequence FROM documents WHERE kind <> 'credit_note' ORDER BY id DESC LIMIT 2`,
  );
  expect(newest.sequence).toBe(previous.sequence + 2);
  expect(await admin.call(one, 'GET', '/api/admin/books/missing-records')).toMatchObject([{ kind: 'payment' }]);
});
