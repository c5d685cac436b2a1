import { once } from 'node:events';
import { connect } from 'node:net';
import { json } from 'node:stream/consumers';
import { HttpAdapterHost } from '@nestjs/core';
import { SecondFactorsService } from '../../src/modules/auth/second-factor/second-factors.service';
import { ChatLogService } from '../../src/modules/tutorial-gateway/room/chat-log.service';
import { RoomsService } from '../../src/modules/tutorial-gateway/room/rooms.service';
import { Outage } from '../../src/platform';
import { buyerOf, idsOf, listedCourse, signedIn } from '../support/fixtures';
import { enter, knock, scheduleClass, Seat } from '../support/rooms';
import { useSite } from '../support/site';

const site = useSite();
let admin, teacher, course, student, session;

/** The HTTP answer to a socket that is not let in. */
async function answerTo({ socket }) {
  const [, answer] = await once(socket, 'unexpected-response');
  return { status: answer.statusCode, headers: answer.headers, body: await json(answer) };
}

async function refusalOf(seat) {
  const { status, body } = await answerTo(seat);
  return [status, body.code];
}

async function during(settings, work) {
  await admin.put('/api/admin/settings', settings).expect(200);
  try {
    await work();
  } finally {
    const off = Object.fromEntries(Object.keys(settings).map((name) => [name, false]));
    await admin.put('/api/admin/settings', off).expect(200);
  }
}

beforeAll(async () => {
  admin = await signedIn(site, 'admin');
  teacher = await signedIn(site, 'teacher');
  course = await listedCourse(admin, teacher, { lessonCount: 1 });
});

beforeEach(async () => {
  student = await buyerOf(site, course);
  session = await scheduleClass(teacher, course);
});

afterEach(() => jest.restoreAllMocks());

it('refuses with the error that a route would give', async () => {
  const outsider = await signedIn(site, 'student');
  for (const visitor of [site.visitor(), outsider]) {
    const { status, body } = await visitor.get(`/api/tutorials/${session.id}`);

    expect(await answerTo(knock(visitor, session))).toMatchObject({
      status,
      body,
      headers: { 'content-type': expect.stringContaining('json'), 'x-request-id': expect.any(String) },
    });
  }
});

it('refuses another teacher, an admin and another site’s page', async () => {
  expect((await answerTo(knock(await signedIn(site, 'teacher'), session))).status).toBe(403);
  expect(await refusalOf(knock(admin, session))).toEqual([403, 'FORBIDDEN']);
  expect((await answerTo(knock(admin.through('storefront'), session))).status).toBe(403);
  expect(await refusalOf(knock(student, session, { origin: 'https://other.example' }))).toEqual([
    403,
    'FOREIGN_ORIGIN',
  ]);
  await enter(student, session, { origin: site.config.site.urls.storefront });
});

it('takes a changed cookie, an ended sign-in or a suspended account for a guest', async () => {
  const [left, suspended] = [await buyerOf(site, course), await buyerOf(site, course)];
  const ended = left.cookie;
  await left.get('/api/logout');
  await admin.post(`/api/admin/users/${suspended.user.id}/suspend`, { reason: 'إساءة' });
  const cookies = [`${student.cookie}x`, student.cookie.replace(/\.[^.]*$/, ''), ended, suspended.cookie];

  for (const cookie of cookies)
    expect(await refusalOf(knock(student, session, { headers: { cookie } }))).toEqual([401, 'SIGN_IN_REQUIRED']);
});

it('is closed during maintenance', () =>
  during({ maintenanceMode: true }, async () => {
    expect(await answerTo(knock(student, session))).toMatchObject({
      status: 503,
      body: { code: 'MAINTENANCE' },
      headers: { 'retry-after': '300' },
    });
  }));

it('is closed to a teacher who has yet to set up a second factor', async () => {
  jest.spyOn(site.get(SecondFactorsService), 'isOwedBy').mockResolvedValue(true);

  expect(await refusalOf(knock(teacher, session))).toEqual([403, 'SECOND_FACTOR_NOT_SET_UP']);
});

it('limits how often one person enters', async () => {
  for (let count = 0; count < 40; count++) await once(knock(student, session).socket, 'open');

  expect(await refusalOf(knock(student, session))).toEqual([429, 'TOO_MANY_ATTEMPTS']);
});

it('finds no room under a number that cannot be an id, and drops what is not a room’s address', async () => {
  expect(await refusalOf(knock(student, { id: '9'.repeat(20) }))).toEqual([404, 'NOT_FOUND']);
  for (const path of [
    '/ws/tutorial',
    '/ws/tutorial/',
    '/ws/tutorial/x',
    `/ws/tutorial/${session.id}/1`,
    '/ws/other/1',
    '/',
  ])
    expect(await new Seat(student, path).closed).toContain('hang up');
  await new Seat(student, `/ws/tutorial/${session.id}?from=mail`).gets('participants');
});

it('answers 503 when the room cannot be loaded', async () => {
  jest.spyOn(site.get(ChatLogService), 'latest').mockRejectedValueOnce(new Outage('database', new Error('Gone')));

  expect(await refusalOf(knock(student, session))).toEqual([503, 'DATABASE_UNAVAILABLE']);
  await enter(student, session);
});

it('gives no seat to someone who vanishes while they are being checked', async () => {
  const host = await enter(teacher, session);
  const rooms = site.get(RoomsService);
  const room = await rooms.load(session.id);
  const arrived = once(site.get(HttpAdapterHost).httpAdapter.getHttpServer(), 'upgrade');
  const checked = new Promise((resolve) => {
    jest.spyOn(rooms, 'load').mockImplementationOnce(async () => {
      const [, socket] = await arrived;
      const closed = new Promise((done) => socket.once('close', done));
      socket.resume();
      client.resetAndDestroy();
      await closed;
      resolve();
      return room;
    });
  });
  const client = connect(Number(new URL(site.url).port), '127.0.0.1');
  const headers = ['Host: 127.0.0.1', 'Connection: Upgrade', 'Upgrade: websocket', 'Sec-WebSocket-Version: 13'];
  const key = `Sec-WebSocket-Key: ${Buffer.alloc(16).toString('base64')}`;
  client.write(
    [`GET /ws/tutorial/${session.id} HTTP/1.1`, ...headers, key, `Cookie: ${student.cookie}`, '\r\n'].join('\r\n'),
  );
  await checked;
  await host.settled();

  expect([idsOf(host.participants), host.of('user_joined')]).toEqual([[host.id], []]);
  await enter(student, session);
});
