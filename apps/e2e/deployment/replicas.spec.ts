import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from '@playwright/test';
import { test } from '../support/test';
import { openAcademy, Person, VIDEO } from './support/people';

const HALF = 9000;
let academy, one, other;

test.beforeAll(async ({ cluster }) => {
  academy = await openAcademy(cluster);
  [one, other] = cluster.apis;
});

test.afterEach(({ cluster }) => Promise.all(cluster.apis.map((api) => api.start())));

const idsIn = (seat) => seat.participants.map(({ id }) => id).sort();

test('someone signs in on one replica and buys on the other, once', async () => {
  const student = await academy.newPerson();
  const attempts = await Promise.all([other, one, other, one].map((api) => student.buy(api, academy.course)));

  expect(attempts.map(({ status }) => status).sort()).toEqual([200, 409, 409, 409]);
  for (const api of [one, other])
    expect(await student.call(api, 'GET', '/api/user/orders')).toMatchObject([{ status: 'paid' }]);
  await student.send(other, 'GET', '/api/logout');
  expect((await student.send(one, 'GET', '/api/user/orders')).status).toBe(401);
});

test('a changed setting holds on the other replica at once', async () => {
  for (const siteNameAr of ['الأولى', 'الثانية', 'مِرقاة']) {
    await academy.admin.call(other, 'GET', '/api/settings/public');
    await academy.admin.call(one, 'PUT', '/api/admin/settings', { siteNameAr });
    expect(await academy.admin.call(other, 'GET', '/api/settings/public')).toMatchObject({ siteNameAr });
  }
});

test('guesses at a password are counted across replicas', async ({ cluster }) => {
  const guess = (api) =>
    new Person(cluster, 'storefront').send(api, 'POST', '/api/auth/login', { username: 'nobody', password: 'wrong' });
  for (let round = 0; round < 10; round++) for (const api of [one, other]) expect((await guess(api)).status).toBe(401);
  expect([(await guess(one)).status, (await guess(other)).status]).toEqual([429, 429]);
});

test('a class meets across replicas, and outlives the one that held it', async () => {
  const session = await academy.newClass({ maxParticipants: 2 });
  const [far, near, late] = [await academy.newBuyer(), await academy.newBuyer(), await academy.newBuyer()];
  const host = await academy.teacher.enter(one, session);
  const seats = [host, await far.enter(other, session), await near.enter(one, session)];
  const everyone = [academy.teacher, far, near].map(({ user }) => user.id).sort();
  for (const seat of seats) await expect.poll(() => idsIn(seat)).toEqual(everyone);
  expect(await late.knock(other, session).closed).toBe(4001);

  for (let number = 0; number < 10; number++)
    for (const [speaker, seat] of seats.entries())
      seat.send({ type: 'chat_message', message: `رسالة ${speaker}-${number}` });
  await expect.poll(() => host.chat).toHaveLength(30);
  for (const seat of seats) await expect.poll(() => seat.chat).toEqual(host.chat);

  const farOf = (seat) => seat.participants.find(({ id }) => id === far.user.id);
  seats[1].send({ type: 'hand_raise', isRaised: true });
  host.send({ type: 'mute', userId: far.user.id });
  await expect.poll(() => farOf(host)).toMatchObject({ isMuted: true, queuePlace: 1 });

  expect(await one.stop()).toBe(0);
  expect(await Promise.all(seats.map(({ closed }) => closed))).toEqual([1012, 1012, 1012]);
  const back = await far.enter(other, session);
  expect(farOf(back)).toMatchObject({ isMuted: true, queuePlace: 1 });
  expect(back.chat).toEqual(host.chat);

  await one.start();
  const relayedHost = await academy.teacher.enter(one, session);
  await other.stop('SIGKILL');
  expect(await relayedHost.closed).toBe(1012);
  const lastHost = await academy.teacher.enter(one, session);
  expect(idsIn(lastHost)).toEqual([academy.teacher.user.id]);
  lastHost.leave();
});

test('an upload resumes on the other replica, a worker converts it, and the store serves it by signature', async ({
  cluster,
  playwright,
}) => {
  const { teacher } = academy;
  const url = await teacher.announceUpload(one);
  expect((await teacher.sendPiece(one, url, 0, HALF)).status).toBe(204);
  const head = await teacher.send(other, 'HEAD', url, undefined, { 'tus-resumable': '1.0.0' });
  expect(head.headers.get('upload-offset')).toBe(String(HALF));
  expect((await teacher.sendPiece(other, url, HALF - 1)).status).toBe(409);
  expect((await teacher.sendPiece(other, url, HALF)).status).toBe(204);

  const { id } = await academy.addLesson({ videoUrl: (await teacher.call(one, 'GET', url)).url });
  const student = await academy.newBuyer();
  const lesson = () => student.call(other, 'GET', `/api/lessons/${id}`);
  await expect.poll(async () => (await lesson()).hlsUrl, { timeout: 60_000 }).toBeTruthy();
  const { videoUrl, hlsUrl } = await lesson();
  const browser = await playwright.request.newContext({ ignoreHTTPSErrors: true });
  const signedFor = async (path) => new URL((await student.send(one, 'GET', path)).headers.get('location'));

  const video = await signedFor(videoUrl);
  expect([video.origin, video.searchParams.get('X-Amz-Expires')]).toEqual([cluster.site.files, '300']);
  expect(await (await browser.get(video.href)).body()).toEqual(VIDEO);
  const part = await browser.get(video.href, { headers: { range: 'bytes=0-1' } });
  expect([part.status(), part.headers()['content-range'], part.headers()['content-type']]).toEqual([
    206,
    `bytes 0-1/${VIDEO.length}`,
    'video/mp4',
  ]);

  const beside = (name) => hlsUrl.replace('master.m3u8', name);
  const rung = /^\w+\.m3u8$/m.exec(await student.call(one, 'GET', hlsUrl))[0];
  const segments = await signedFor(beside(/^\w+\.ts$/m.exec(await student.call(other, 'GET', beside(rung)))[0]));
  expect((await browser.get(segments.href)).headers()['content-type']).toBe('video/mp2t');

  const forged = [
    video.origin + video.pathname,
    video.origin + segments.pathname + video.search,
    video.href.replace('Expires=300', 'Expires=9000'),
  ];
  for (const address of forged) expect((await browser.get(address)).status()).toBe(403);
  expect((await (await academy.newPerson()).send(one, 'GET', videoUrl)).status).toBe(403);
  await browser.dispose();
});

test('a document keeps its name at its signed address', async ({ playwright }) => {
  const browser = await playwright.request.newContext({ ignoreHTTPSErrors: true });
  for (const name of ['ملخص الدرس؛ 50% + a.pdf', 'résumé.pdf']) {
    const form = new FormData();
    form.append('file', new Blob(['%PDF-1.4\n%%EOF\n']), name);
    const { url } = await academy.teacher.call(one, 'POST', '/api/teacher/upload/document', form);
    const answer = await browser.get((await academy.teacher.send(other, 'GET', url)).headers.get('location'));
    expect(answer.headers()['content-disposition']).toContain(`filename*=UTF-8''${encodeURIComponent(name)}`);
  }
  await browser.dispose();
});

test('the store serves nothing as a page, even a document that was sent as one', async ({ playwright }) => {
  const form = new FormData();
  form.append('file', new Blob(['%PDF-1.4\n<script>alert(1)</script>'], { type: 'text/html' }), 'page.html');
  const { url } = await academy.teacher.call(one, 'POST', '/api/teacher/upload/document', form);
  const signed = (await academy.teacher.send(other, 'GET', url)).headers.get('location');
  const browser = await playwright.request.newContext({ ignoreHTTPSErrors: true });

  expect((await browser.get(signed)).headers()).toMatchObject({
    'content-type': 'application/pdf',
    'content-disposition': 'attachment; filename="page.html.pdf"',
    'content-security-policy': expect.stringMatching(/^sandbox;/),
    'x-content-type-options': 'nosniff',
  });
  expect((await browser.get(signed.replace('application%2Fpdf', 'text%2Fhtml'))).status()).toBe(403);
  await browser.dispose();
});

for (const signal of ['SIGTERM', 'SIGKILL']) {
  test(`${signal} to a replica during traffic loses no confirmed write`, async ({ cluster }) => {
    const [storefront] = cluster.hosts;
    const notes = `/api/lessons/${academy.lesson.id}/notes`;
    const students = await Promise.all([1, 2, 3, 4].map(() => academy.newBuyer()));
    const answers = [];
    let enough = Infinity;
    const traffic = students.map(async (student) => {
      // A lesson takes 200 notes from each student.
      for (let sent = 0; sent < 200 && answers.length < enough; sent++) {
        await sleep(20);
        const content = crypto.randomUUID();
        answers.push({ content, status: (await student.send(storefront, 'POST', notes, { content })).status });
      }
    });

    await expect.poll(() => answers.length, { intervals: [10] }).toBeGreaterThan(30);
    const exitCode = await one.stop(signal);
    enough = answers.length + 30;
    await Promise.all(traffic);

    const stored = (
      await cluster.rows('SELECT content FROM lesson_notes WHERE lesson_id = $1', [academy.lesson.id])
    ).map(({ content }) => content);
    const confirmed = answers.filter(({ status }) => status === 201).map(({ content }) => content);
    expect(confirmed.filter((content) => !stored.includes(content))).toEqual([]);
    expect(new Set(stored).size).toBe(stored.length);
    const failures = answers.map(({ status }) => status).filter((status) => status !== 201);
    if (signal === 'SIGTERM') expect([exitCode, failures]).toEqual([0, []]);
    // Only what the dead replica had in hand fails, and it says so.
    else
      expect(failures.length <= students.length && failures.every((status) => status === 503), String(failures)).toBe(
        true,
      );
  });
}

// Last, so that a minute has passed.
test('four processes that start together migrate once, and two workers run a schedule once', async ({ cluster }) => {
  const [migrations] = await cluster.rows(
    'SELECT count(*)::int AS runs, count(DISTINCT name)::int AS names FROM migrations',
  );
  expect(migrations.runs).toBe(migrations.names);

  const sql = `SELECT count(*)::int AS runs, (extract(epoch FROM date_trunc('minute', now()) - date_trunc('minute', $1::timestamptz)) / 60 + 1)::int AS minutes
               FROM pgboss.job WHERE name = 'reconcile-orders'`;
  const schedule = async () => (await cluster.rows(sql, [cluster.startedAt]))[0];
  await expect.poll(async () => (await schedule()).runs, { timeout: 90_000 }).toBeGreaterThan(0);
  const { runs, minutes } = await schedule();
  expect(runs).toBeLessThanOrEqual(minutes);
  for (const { url } of cluster.apis)
    expect(await (await fetch(`${url}/metrics`)).text()).not.toContain('mirqat_jobs_total{');
});
