import { mkdirSync, readdirSync, readFileSync, rmSync, statfsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { ADMIN_DETAILS, freePorts, launch, PASSWORD, WORKSPACE } from '../support/launch';
import { test } from '../support/test';
import { openAcademy, VIDEO } from './support/people';
import { Server } from './support/server';

const PAGE_BYTES = 4096;
const FULL = { status: 507, body: { code: 'DISK_FULL', message: expect.stringContaining('مساحة الخادم ممتلئة') } };
const PICTURE = readFileSync(join(WORKSPACE, 'apps/api/test/files/cover.png'));
const pagesOf = ({ length }) => Math.ceil(length / PAGE_BYTES);

let api, academy, disk;

/** One API whose data folder is a real file system of 4 MB, mounted where only that process sees it. */
test.beforeAll(async ({ cluster }) => {
  const [port, folder] = [await freePorts(), join(cluster.folder, 'small-disk')];
  mkdirSync(folder);
  await cluster.rows('CREATE DATABASE small');
  const { SESSION_SECRET, PROXY_SECRET } = cluster.secrets;
  const DATABASE_URL = new URL('small', cluster.postgres.url).href;
  const env = { PATH: process.env.PATH, PORT: `${port}`, DATA_DIR: folder, DATABASE_URL, SESSION_SECRET, PROXY_SECRET };
  const mountAndRun = 'mount -t tmpfs -o size=4m none "$DATA_DIR" && exec node dist/api/main.js';
  const command = ['unshare', '--mount', '--map-root-user', 'sh', '-c', mountAndRun];
  api = new Server(port + 3, command, { cwd: WORKSPACE, env });
  await api.start();
  disk = `/proc/${api.child.pid}/root${folder}`;
  const createAdmin = ['node', 'dist/api/commands.js', 'create-admin', ...ADMIN_DETAILS];
  expect(await launch({ ...env, ADMIN_PASSWORD: PASSWORD }, createAdmin).ended).toBe(0);
  academy = await openAcademy({ secrets: cluster.secrets, apis: [api] });
});

test.afterAll(() => api.stop('SIGKILL'));

const makeRoom = () => rmSync(join(disk, 'filler'), { force: true });

function leavePages(pages) {
  makeRoom();
  writeFileSync(join(disk, 'filler'), Buffer.alloc((statfsSync(disk).bavail - pages) * PAGE_BYTES));
}

function sendForm(kind, bytes, name) {
  const form = new FormData();
  form.set('file', new Blob([bytes]), name);
  return academy.teacher.send(api, 'POST', `/api/teacher/upload/${kind}`, form);
}

test('a form that fills the disk is refused in Arabic, nothing of it is kept, and buying goes on', async () => {
  leavePages(1);
  expect(await sendForm('video', VIDEO, 'درس.mp4')).toMatchObject(FULL);
  // The picture arrives, and its cleaned copy does not fit.
  leavePages(pagesOf(PICTURE));
  expect(await sendForm('image', PICTURE, 'غلاف.png')).toMatchObject(FULL);

  expect(readdirSync(disk, { recursive: true }).sort()).toEqual(['filler', 'incoming']);
  expect(await academy.teacher.call(api, 'GET', '/api/teacher/storage')).toMatchObject({ usedSpace: 0 });
  await academy.newBuyer();
});

test('a resumable upload and its conversion wait out a full disk, and the video is whole', async ({ cluster }) => {
  const { teacher } = academy;
  const url = await teacher.announceUpload(api);
  leavePages(2);
  expect(await teacher.sendPiece(api, url, 0)).toMatchObject(FULL);
  const { headers } = await teacher.send(api, 'HEAD', url, undefined, { 'tus-resumable': '1.0.0' });
  expect(Number(headers.get('upload-offset'))).toBe(2 * PAGE_BYTES);

  // Room for the rest of the upload, and for only the start of what ffmpeg writes.
  leavePages(pagesOf(VIDEO));
  expect((await teacher.sendPiece(api, url, 2 * PAGE_BYTES)).status).toBe(204);
  const metrics = async () => (await fetch(`${api.url}/metrics`)).text();
  await expect.poll(metrics, { timeout: 60_000 }).toContain('job="convert-video",outcome="postponed"');
  makeRoom();

  await expect.poll(async () => (await teacher.call(api, 'GET', url)).state, { timeout: 60_000 }).toBe('ready');
  const [{ attempts, key }] = await cluster.rows('SELECT attempts, storage_key AS key FROM files', [], 'small');
  expect(attempts).toBe(1);
  expect(readFileSync(join(disk, 'files', key))).toEqual(VIDEO);
});
