import { createHmac } from 'node:crypto';
import { CLOSE_CODES, PEER_TO_PEER_STUDENTS } from '@mirqat/domain';
import { EntitlementsService } from '../../src/modules/access';
import { RoomsService } from '../../src/modules/tutorial-gateway/room/rooms.service';
import { atOnce, buyerOf, idsOf, listedCourse, refusal, signedIn } from '../support/fixtures';
import { refund } from '../support/money';
import { enter, knock, minutesFromNow, scheduleClass, Seat } from '../support/rooms';
import { useSite } from '../support/site';
import { eventually } from '../support/waiting';

const TURN_SECRET = 's'.repeat(32);
const site = useSite({ TURN_URLS: 'turn:127.0.0.1:3478', TURN_SECRET });
const review = () => site.get(RoomsService).review();
let admin, teacher, course, students, session;

async function newStudent() {
  const student = await signedIn(site, 'student');
  await site.get(EntitlementsService).grant(student.user.id, course.id, { source: 'gift' });
  return student;
}

/** The teacher's seat, then those of the first students. */
async function gather(count) {
  const seats = [];
  for (const person of [teacher, ...students.slice(0, count)]) seats.push(await enter(person, session));
  return seats;
}

beforeAll(async () => {
  admin = await signedIn(site, 'admin');
  teacher = await signedIn(site, 'teacher');
  course = await listedCourse(admin, teacher, { lessonCount: 1 });
  students = await atOnce(PEER_TO_PEER_STUDENTS + 1, newStudent);
});

beforeEach(async () => {
  session = await scheduleClass(teacher, course);
});

describe('the door', () => {
  it('refuses guests, outsiders, other sites and other paths before any room data', async () => {
    const outsider = await signedIn(site, 'student');
    const refused = [
      [knock(site.visitor(), session), '401'],
      [knock(outsider, session), '403'],
      [knock(students[0], session, { origin: 'https://other.example' }), '403'],
      [knock(students[0], { id: 999_999 }), '404'],
      [new Seat(students[0], '/ws/tutorial'), 'hang up'],
      [new Seat(students[0], '/api/auth/user'), 'hang up'],
    ];

    for (const [seat, why] of refused)
      expect([await seat.closed, seat.frames]).toEqual([expect.stringContaining(why), []]);
  });

  it('still answers a request that only offers another protocol', async () => {
    const offer = { connection: 'Upgrade', upgrade: 'h2c' };

    await teacher.put(`/api/teacher/live-sessions/${session.id}`, { title: 'جديد' }).set(offer).expect(200, /جديد/);
  });

  it.each([
    [-1440, false],
    [16, false],
    [14, true],
  ])('to a class that starts in %i minutes is open to the teacher; to students: %s', async (minutes, isOpen) => {
    const other = await scheduleClass(teacher, course, { scheduledTime: minutesFromNow(minutes) });
    const [host, student] = [await enter(teacher, other), knock(students[0], other)];

    expect(host.of('room')[0]).toMatchObject({ isOpen });
    if (isOpen) await student.gets('participants');
    else expect(await student.closed).toContain('409');
  });

  it('gives the last seats to no more than they hold, and always lets the teacher in', async () => {
    const small = await scheduleClass(teacher, course, { maxParticipants: 3 });
    const seats = students.map((student) => knock(student, small));
    const outcomes = await Promise.all(
      seats.map(
        (seat) =>
          new Promise((resolve) => (seat.closed.then(resolve), seat.socket.once('message', () => resolve('in')))),
      ),
    );

    expect(outcomes.sort()).toEqual([...Array(students.length - 3).fill(CLOSE_CODES.full), 'in', 'in', 'in']);
    expect((await enter(teacher, small)).participants).toHaveLength(4);
    await eventually(async () => expect((await teacher.read(`/api/tutorials/${small.id}`)).attendeesCount).toBe(3));
  });
});

describe('the room', () => {
  it('takes identity from the sign-in, and announces arrivals, toggles and departures', async () => {
    const [host, student] = await gather(1);
    const { id, username } = students[0].user;
    student.send({ type: 'join', userId: teacher.user.id, username: 'المدرس' });
    student.send({ type: 'video_toggle', isVideoOn: true });
    student.send({ type: 'audio_toggle', isAudioOn: true });
    student.send({ type: 'screen_share', isSharing: true });

    await host.sees(student, {
      username,
      role: 'student',
      isVideoOn: true,
      isAudioOn: true,
      isSharing: true,
      hasFloor: false,
    });
    expect(idsOf(student.participants)).toEqual([teacher.user.id, id]);
    student.socket.close();
    expect([await host.gets('user_left'), host.of('user_joined')]).toEqual([
      { type: 'user_left', username },
      [{ type: 'user_joined', username }],
    ]);
  });

  it('stores chat once and in order, for late comers and across a restart', async () => {
    const [host, student] = await gather(1);
    for (const message of ['مرحبا', '  ', '\u200f', '<b>ثانية</b>', 'مرحبا'])
      student.send({ type: 'chat_message', message, ...(message === 'مرحبا' && { key: 'first' }) });
    student.send({ type: 'chat_message', message: 'x'.repeat(2001), key: 'long' });
    student.send({ type: 'chat_message', message: 'الأخيرة' });
    const said = ['مرحبا', '<b>ثانية</b>', 'الأخيرة'];

    await eventually(() => expect(host.chat).toEqual(said));
    expect(host.of('message')[0].message).toMatchObject({
      userId: student.id,
      type: 'text',
      timestamp: expect.any(String),
    });
    expect(await student.gets('refused')).toMatchObject({ key: 'long', reason: expect.stringContaining('رسالتك') });
    expect((await enter(students[1], session)).chat).toEqual(said);
    await site.restart();
    expect(await host.closed).toBe(1012);
    expect((await enter(students[1], session)).chat).toEqual(said);
  });

  it('carries out what was sent just before the socket was closed', async () => {
    const [host, student] = await gather(1);
    for (const message of ['شكراً', 'مع السلامة']) student.send({ type: 'chat_message', message });
    student.socket.close(1000);

    await eventually(() => expect(host.chat).toEqual(['شكراً', 'مع السلامة']));
  });

  it('refuses a student’s flood of chat, and keeps their socket', async () => {
    const [host, student] = await gather(1);
    for (let count = 0; count <= 60; count++) student.send({ type: 'chat_message', message: 'كرر', key: `k${count}` });

    expect(await student.gets('refused')).toMatchObject({ code: 'TOO_MANY_ATTEMPTS', key: 'k60' });
    await Promise.all([host.settled(), student.settled()]);
    expect(host.chat).toHaveLength(60);
  });

  it('queues hands in order, and lets only the teacher give the floor, to three at most', async () => {
    const [host, ...seats] = await gather(4);
    for (const [index, seat] of seats.toReversed().entries()) {
      seat.send({ type: 'hand_raise', isRaised: true });
      await host.sees(seat, { isRaised: true, queuePlace: index + 1 });
    }
    for (const type of ['give_floor', 'take_floor', 'mute', 'remove', 'end_class'])
      seats[0].send({ type, userId: seats[1].id });
    await seats[0].gets('refused', 5);
    for (const { id } of seats.toReversed()) host.send({ type: 'give_floor', userId: id });

    expect(seats[0].of('refused').map(({ code }) => code)).toEqual(Array(5).fill('HOST_ONLY'));
    expect((await host.gets('refused')).code).toBe('FLOOR_FULL');
    await host.sees(seats[1], { hasFloor: true, isRaised: false });
    await host.sees(seats[0], { hasFloor: false, queuePlace: 1 });
  });

  it('replaces an earlier connection without a ghost, and keeps a muting across it', async () => {
    const [host, first] = await gather(1);
    host.send({ type: 'mute', userId: first.id });
    await first.sees(first, { isMuted: true });
    const second = await enter(students[0], session);
    second.send({ type: 'audio_toggle', isAudioOn: true });

    expect([await first.closed, (await second.gets('refused')).code]).toEqual([CLOSE_CODES.replaced, 'MUTED']);
    await host.settled();
    expect(host.participants).toMatchObject([{ role: 'teacher' }, { id: first.id, isMuted: true, isAudioOn: false }]);
    expect([host.of('user_joined').length, host.of('user_left')]).toEqual([1, []]);
  });

  it('keeps a removed student out until the teacher allows them back', async () => {
    const [host, student] = await gather(1);
    host.send({ type: 'remove', userId: student.id });

    expect(await student.closed).toBe(CLOSE_CODES.removed);
    expect(await knock(students[0], session).closed).toContain('403');
    await teacher.delete(`/api/teacher/live-sessions/${session.id}/removals/${student.id}`).expect(204);
    await enter(students[0], session);
  });

  it('adds up each student’s minutes over their visits, and is completed when the teacher ends it', async () => {
    const began = Date.now();
    const at = (minutes) => site.setTime(began + minutes * 60_000);
    const [host, leaver, stayer] = await gather(2);
    at(10);
    leaver.socket.close();
    await host.gets('user_left');
    at(25);
    await enter(students[0], session);
    const path = `/api/teacher/live-sessions/${session.id}`;
    expect(await refusal(teacher.post(`${path}/cancel`))).toEqual([409, 'LIVE_SESSION_UNDER_WAY']);
    at(30);
    host.send({ type: 'end_class' });

    expect(await stayer.closed).toBe(CLOSE_CODES.over);
    await eventually(async () =>
      expect((await teacher.read(`${path}/attendance`)).map(({ minutesPresent }) => minutesPresent)).toEqual([15, 30]),
    );
    expect(await students[0].read(`/api/tutorials/${session.id}`)).toMatchObject({
      status: 'completed',
      attendeesCount: 2,
    });
    expect(await knock(students[0], session).closed).toContain('409');
  });

  it.each([
    ['put off', (path) => teacher.put(path, { scheduledTime: minutesFromNow(1440) })],
    ['cancelled', (path) => teacher.post(`${path}/cancel`)],
  ])('counts nobody who was waiting for a class that is then %s', async (_change, change) => {
    const soon = await scheduleClass(teacher, course, { scheduledTime: minutesFromNow(10) });
    const attendees = async () => (await teacher.read(`/api/tutorials/${soon.id}`)).attendeesCount;
    const student = await enter(students[0], soon);
    await eventually(async () => expect(await attendees()).toBe(1));
    await change(`/api/teacher/live-sessions/${soon.id}`).expect(200);
    await review();

    expect(await student.closed).toBe(CLOSE_CODES.over);
    await site.get(RoomsService).callRoll();
    expect(await attendees()).toBe(0);
  });

  it('runs over for as long as the teacher stays', async () => {
    const short = await scheduleClass(teacher, course, { duration: 15 });
    const [host, student] = [await enter(teacher, short), await enter(students[0], short)];
    for (const minutes of [13, 17]) {
      site.setTime(minutesFromNow(minutes));
      await Promise.all([host.settled(), student.settled()]);
      await site.get(RoomsService).callRoll();
      await review();
    }
    expect((await students[0].read(`/api/tutorials/${short.id}`)).status).toBe('live');

    host.socket.close();
    await student.gets('user_left');
    site.setTime(minutesFromNow(23));
    await review();
    expect(await student.closed).toBe(CLOSE_CODES.over);
  });

  it.each([
    ['a refund', async ({ user }) => refund(admin, (await admin.read(`/api/admin/users/${user.id}/orders`))[0])],
    ['a suspension', ({ user }) => admin.post(`/api/admin/users/${user.id}/suspend`, { reason: 'إساءة' })],
    ['signing out', (buyer) => buyer.get('/api/logout')],
  ])('puts a student out after %s', async (_cause, act) => {
    const buyer = await buyerOf(site, course);
    const [host, seat] = [await enter(teacher, session), await enter(buyer, session)];
    expect((await act(buyer)).status).toBeLessThan(400);
    await review();

    expect(await seat.closed).toBe(CLOSE_CODES.noAccess);
    await eventually(() => expect(idsOf(host.participants)).toEqual([host.id]));
  });
});

describe('a bad socket', () => {
  it('has its malformed frames ignored', async () => {
    const [host, student] = await gather(1);
    const malformed = ['', '{', 'null', '[]', '{"type":"constructor"}', { type: 'chat_message', message: {} }];
    for (const frame of [...malformed, { type: 'video_toggle', isVideoOn: 'yes' }]) student.send(frame);
    student.socket.send(Buffer.from([0xff, 0]));
    student.socket.send(Buffer.from(JSON.stringify({ type: 'video_toggle', isVideoOn: true })));
    student.send({ type: 'chat_message', message: 'ما زلت هنا' });

    await eventually(() => expect(host.chat).toEqual(['ما زلت هنا']));
    await host.sees(student, { isVideoOn: false });
  });

  it('is closed alone for an oversized frame or too many', async () => {
    const [host, large, frequent] = await gather(2);
    large.send({ type: 'chat_message', message: 'x'.repeat(70_000) });
    for (let count = 0; count < 150; count++) frequent.send({ type: 'hand_raise', isRaised: true });

    expect([await large.closed, await frequent.closed]).toEqual([1009, 1008]);
    await eventually(() => expect(idsOf(host.participants)).toEqual([host.id]));
  });

  it('has malformed frames counted too, and nothing carried out beyond its allowance', async () => {
    const [host, student] = await gather(1);
    for (let count = 0; count < 99; count++) student.send('{');
    for (const message of ['المئة', 'زائدة']) student.send({ type: 'chat_message', message });

    expect(await student.closed).toBe(1008);
    host.send({ type: 'chat_message', message: 'بعدها' });
    await eventually(() => expect(host.chat).toEqual(['المئة', 'بعدها']));
  });

  it('is cut off when it stops reading, or stops answering', async () => {
    const [host, slow] = await gather(1);
    const silent = await enter(students[1], session, { autoPong: false });
    slow.socket.pause();
    const { connection } = (await site.get(RoomsService).load(session.id)).find(slow.id);
    for (let megabytes = 0; megabytes < 64; megabytes++) connection.send(Buffer.alloc(1024 * 1024, 32));
    expect((await host.gets('user_left')).username).toBe(students[0].user.username);

    await site.get(RoomsService).callRoll();
    await host.gets('room');
    await host.settled();
    await host.settled();
    await site.get(RoomsService).callRoll();
    expect(await silent.closed).toBe(1006);
    await eventually(() => expect(idsOf(host.participants)).toEqual([host.id]));
    slow.socket.terminate();
  });
});

describe('peer-to-peer media', () => {
  it('links speakers only, passes on only each end’s own reply, and gives short-lived TURN credentials', async () => {
    const [host, student, other] = await gather(2);
    const { link, iceServers } = await host.gets('media_send');
    for (const forger of [student, other]) {
      forger.send({ type: 'media_offer', link, sdp: 'forged' });
      await forger.settled();
    }
    host.send({ type: 'media_offer', link, sdp: 'offer' });

    expect(await student.gets('media_offer')).toMatchObject({ link, speakerId: host.id, sdp: 'offer' });
    expect([student.of('media_send'), other.of('media_offer')]).toEqual([[], []]);
    const [{ username, credential }] = iceServers;
    expect(credential).toBe(createHmac('sha1', TURN_SECRET).update(username).digest('base64'));
    expect(parseInt(username) * 1000).toBeLessThanOrEqual(Date.parse(minutesFromNow(60)));

    host.send({ type: 'give_floor', userId: student.id });
    const toOther = await student.gets('media_send', 2);
    host.send({ type: 'take_floor', userId: student.id });
    expect(await other.gets('media_close')).toEqual({ type: 'media_close', link: toOther.link });
  });

  it('gives those beyond its limit the chat, and a free seat unless its holder is back from a drop', async () => {
    const [host, first, ...rest] = await gather(students.length);
    await host.sees(rest.at(-1), { hasMedia: false });
    expect(host.of('media_send')).toHaveLength(PEER_TO_PEER_STUDENTS);

    host.send({ type: 'give_floor', userId: first.id });
    await first.sees(first, { hasFloor: true });
    first.socket.terminate();
    await host.sees(rest.at(-1), { hasMedia: true });
    const back = await enter(students[0], session);
    await host.sees(back, { hasMedia: true, hasFloor: true });

    back.socket.close(1000);
    await host.gets('user_left', 2);
    await host.sees(await enter(students[0], session), { hasMedia: false, hasFloor: false });
  });
});
