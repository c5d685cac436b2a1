import { CLOSE_CODES } from '@mirqat/domain';
import { schema } from '../../src/schema';
import { AnnouncementsService } from '../../src/modules/messages';
import { LiveNewsService } from '../../src/modules/tutorial-gateway/live-news.service';
import {
  ClassResultsService,
  RECOUNT_BATCH_SIZE,
} from '../../src/modules/tutorial-gateway/register/class-results.service';
import { RoomsService } from '../../src/modules/tutorial-gateway/room/rooms.service';
import { migrated, ownedDatabase, RELEASED_MIGRATIONS, useScratch } from '../support/backups';
import { placeIn, runningIntake, studentOf } from '../support/intakes/cohorts';
import { idsOf, listedCourse, refusal, signedIn } from '../support/fixtures';
import { enter, knock, minutesFromNow, scheduleClass } from '../support/rooms';
import { useSite } from '../support/site';
import { eventually } from '../support/waiting';

const site = useSite();
const newPath = useScratch();
const PATH = '/api/teacher/live-sessions';
const ZOOM = 'https://meet.example.com/42';
let admin, teacher, course;

beforeAll(async () => {
  [admin, teacher] = [await signedIn(site, 'admin'), await signedIn(site, 'teacher')];
});

beforeEach(async () => {
  course = await listedCourse(admin, teacher, { lessonCount: 1 });
});

const classesOn = async (student) =>
  (await student.read(`/api/courses/${course.id}/path`)).items.filter(({ kind }) => kind === 'live');
const stateOf = async (student) => (await classesOn(student))[0].state;
const register = ({ id }) => teacher.read(`${PATH}/${id}/register`);
const mark = ({ id }, student, isPresent) => teacher.put(`${PATH}/${id}/register/${student.user.id}`, { isPresent });
const isCertified = async (student) => (await student.read('/api/user/certificates')).length > 0;
const finishLesson = (student) => student.post(`/api/lessons/${course.lessons[0].id}/complete`);
const needAttendance = () =>
  teacher.put(`/api/teacher/courses/${course.id}/completion`, { minAttendance: 100 }).expect(200);

/** Runs the jobs that tell of a class, and gives the ids of the students who heard. */
async function told({ id }, kind) {
  await site.get(LiveNewsService).tell({ id, revision: 0, kind, afterUserId: 0 });
  const rows = await site.rows('SELECT user_id FROM notifications WHERE cause = $1 AND user_id <> $2 ORDER BY 1', [
    `live:${id}:0:${kind}`,
    teacher.user.id,
  ]);
  return rows.map((row) => row.user_id);
}

it('keeps a class’s item as it is saved, moved and cancelled', async () => {
  const student = await studentOf(site, course);
  const { id } = await scheduleClass(teacher, course, { scheduledTime: minutesFromNow(60), isRequired: true });
  const scheduledTime = minutesFromNow(120);
  const moved = await teacher.put(`${PATH}/${id}`, { title: 'لقاء', scheduledTime }).expect(200);
  expect(await classesOn(student)).toMatchObject([
    { subjectId: id, titleAr: 'لقاء', startsAt: moved.body.scheduledTime, isRequired: true, state: 'new' },
  ]);

  await finishLesson(student);
  expect(await isCertified(student)).toBe(false);
  await teacher.post(`${PATH}/${id}/cancel`).expect(200);
  expect([await classesOn(student), await isCertified(student)]).toEqual([[], true]);
});

it('holds a lock on the list, the link, the page, the calendar, the recording, the room and the reminder', async () => {
  const [held, free] = [await studentOf(site, course), await studentOf(site, course)];
  await finishLesson(free);
  const inRoom = await scheduleClass(teacher, course);
  const seat = await enter(held, inRoom);
  const outside = await scheduleClass(teacher, course, { meetingLink: ZOOM, opensAt: minutesFromNow(1440) });
  await teacher.put(`${PATH}/${inRoom.id}`, { waitsForPrevious: true }).expect(200);

  await site.get(RoomsService).callRoll();
  await site.get(RoomsService).review();
  expect(await seat.closed).toBe(CLOSE_CODES.noAccess);
  expect(await knock(held, inRoom).closed).toContain('403');
  for (const part of ['', '/calendar', '/recording', '/recording/master.m3u8'])
    expect(await refusal(held.get(`/api/tutorials/${inRoom.id}${part}`))).toEqual([403, 'ITEM_WAITS_FOR_PREVIOUS']);
  for (const list of [`/api/courses/${course.id}/live-sessions`, '/api/student/live-sessions']) {
    const sessions = await held.read(list);
    expect(sessions.map(({ lock, isOpen }) => [lock.reason, isOpen])).toEqual([
      ['previous', false],
      ['date', false],
    ]);
    expect(JSON.stringify(sessions)).not.toContain(ZOOM);
  }
  expect(await told(inRoom, 'reminder')).toEqual([free.user.id]);
  expect(await told(inRoom, 'scheduled')).toEqual([held.user.id, free.user.id]);
  (await enter(free, inRoom)).socket.close();

  await teacher.post(`${PATH}/${outside.id}/cancel`).expect(200);
  expect(JSON.stringify(await held.read(`/api/tutorials/${outside.id}`))).not.toContain(ZOOM);
});

describe('an intake', () => {
  let first, second, own, other;

  beforeEach(async () => {
    [first, second] = [await runningIntake(site, course, 'الأولى'), await runningIntake(site, course, 'الثانية')];
    [own, other] = [
      await studentOf(site, course, { intake: first }),
      await studentOf(site, course, { intake: second }),
    ];
  });

  it('has its class to itself, and a student who is moved loses it', async () => {
    const session = await scheduleClass(teacher, course, { intakeId: first.id });
    const shared = await scheduleClass(teacher, course);
    const listed = async (student) => [
      idsOf(await student.read(`/api/courses/${course.id}/live-sessions`)),
      idsOf(await student.read('/api/student/live-sessions')),
      (await classesOn(student)).map(({ subjectId }) => subjectId),
    ];

    expect(session.intakeName).toBe('الأولى');
    expect(await listed(own)).toEqual(Array(3).fill([session.id, shared.id]));
    expect(await listed(other)).toEqual(Array(3).fill([shared.id]));
    for (const part of ['', '/calendar', '/recording'])
      expect(await refusal(other.get(`/api/tutorials/${session.id}${part}`))).toEqual([404, 'LIVE_SESSION_NOT_FOUND']);
    expect(await knock(other, session).closed).toContain('404');
    expect(await told(session, 'scheduled')).toEqual([own.user.id]);
    expect(idsOf((await register(session)).items)).toEqual([own.user.id]);
    expect(await refusal(mark(session, other, true))).toEqual([404, 'NOT_IN_REGISTER']);

    const seat = await enter(own, session);
    await placeIn(site, own, course, second);
    await site.get(RoomsService).review();
    expect(await seat.closed).toBe(CLOSE_CODES.noAccess);
    expect(await listed(own)).toEqual(Array(3).fill([shared.id]));
  });

  it('takes no student to whom the move itself would give the certificate', async () => {
    const move = () => teacher.post(`/api/teacher/intakes/${second.id}/students/${own.user.id}`, {});
    await scheduleClass(teacher, course, { intakeId: first.id, isRequired: true });
    await finishLesson(own).expect(200);
    expect(await refusal(move())).toEqual([409, 'MOVE_WOULD_CERTIFY']);

    await scheduleClass(teacher, course, { intakeId: second.id, isRequired: true });
    expect((await move()).ok).toBe(true);
    expect(await isCertified(own)).toBe(false);
  });

  it('that is cut short stops waiting for a later class that is for everyone', async () => {
    await scheduleClass(teacher, course, { isRequired: true, scheduledTime: minutesFromNow(10 * 24 * 60) });
    await finishLesson(own).expect(200);
    expect(await isCertified(own)).toBe(false);
    await teacher.put(`/api/teacher/intakes/${first.id}`, { endsAt: minutesFromNow(5 * 24 * 60) }).expect(200);
    expect([await isCertified(own), await isCertified(other)]).toEqual([true, false]);
  });

  it('must be the course’s own, and a class keeps it', async () => {
    const foreign = await runningIntake(site, await listedCourse(admin, teacher, { lessonCount: 1 }), 'غريبة');
    const details = { title: 'لقاء', courseId: course.id, scheduledTime: minutesFromNow(60), intakeId: foreign.id };
    const { id } = await scheduleClass(teacher, course, { intakeId: first.id });

    expect(await refusal(teacher.post(PATH, details))).toEqual([400, 'NOT_AN_INTAKE_OF_COURSE']);
    expect(await refusal(teacher.put(`${PATH}/${id}`, { intakeId: null }))).toEqual([409, 'LIVE_SESSION_KEEPS_INTAKE']);
    await teacher.put(`${PATH}/${id}`, { title: 'آخر', intakeId: first.id }).expect(200);
  });

  it('gives a course something to sell only while it takes students', async () => {
    await scheduleClass(teacher, course, { intakeId: first.id, scheduledTime: minutesFromNow(7 * 1440) });
    const isSaleable = async () => new Date((await own.read(`/api/courses/${course.id}`)).classesEndAt) > new Date();

    expect(await isSaleable()).toBe(true);
    await site.rows('UPDATE intakes SET enrollment_closes_at = starts_at WHERE id = $1', [first.id]);
    expect(await isSaleable()).toBe(false);
  });

  it('gets its own announcements, and those for everyone', async () => {
    const announce = (subject, intakeId) =>
      teacher.post('/api/teacher/announcements', { courseId: course.id, intakeId, subject, content: 'نص' });
    for (const [subject, intakeId] of [['للأولى', first.id], ['للجميع']]) {
      const { id } = (await announce(subject, intakeId).expect(201)).body;
      await site.get(AnnouncementsService).deliver({ id, afterUserId: 0 });
    }
    const received = async (student) =>
      (await student.read(`/api/courses/${course.id}/messages`)).map(({ subject }) => subject).sort();

    expect([await received(own), await received(other)]).toEqual([['للأولى', 'للجميع'], ['للجميع']]);
    expect(await teacher.read('/api/teacher/announcements')).toMatchObject([
      { intakeName: null, recipients: 2 },
      { intakeName: 'الأولى', recipients: 1 },
    ]);
    const empty = await runningIntake(site, course, 'الثالثة');
    expect(await refusal(announce('لا أحد', empty.id))).toEqual([409, 'NOBODY_IN_INTAKE']);
  });
});

describe('attendance', () => {
  let session, at;

  beforeEach(async () => {
    session = await scheduleClass(teacher, course, { scheduledTime: minutesFromNow(10) });
    at = (minutes) => site.setTime(Date.parse(session.scheduledTime) + minutes * 60_000);
    await needAttendance();
  });

  async function leave(seat, witness) {
    const count = witness.of('user_left').length;
    seat.socket.close();
    await witness.gets('user_left', count + 1);
  }

  it('is half of the class as it was held, decided when the teacher ends it', async () => {
    const [waiter, half, absent] = [
      await studentOf(site, course, { firstName: 'أ' }),
      await studentOf(site, course, { firstName: 'ب' }),
      await studentOf(site, course, { firstName: 'ت' }),
    ];
    for (const student of [waiter, half]) await finishLesson(student);
    at(-10);
    const waiting = await enter(waiter, session);
    at(20);
    const host = await enter(teacher, session);
    at(29);
    await leave(waiting, host);
    at(30);
    await enter(half, session);
    at(39);
    await site.get(RoomsService).callRoll();
    expect([await stateOf(half), await isCertified(half)]).toEqual(['started', false]);
    at(40);
    host.send({ type: 'end_class' });

    await eventually(async () => expect(await isCertified(half)).toBe(true));
    expect(await register(session)).toMatchObject({
      heldMinutes: 20,
      items: [
        { id: waiter.user.id, minutesPresent: 9, isPresent: false },
        { id: half.user.id, minutesPresent: 10, isPresent: true, isMarked: false },
        { id: absent.user.id, minutesPresent: 0, isPresent: false, joinedAt: null },
      ],
    });
    expect([await stateOf(waiter), await stateOf(half), await isCertified(waiter)]).toEqual(['missed', 'done', false]);

    await mark(session, waiter, true).expect(204);
    expect(await isCertified(waiter)).toBe(true);
  });

  it('counts no time without a host, and is decided by a job when the clock ends the class', async () => {
    const [stayer, marked] = [await studentOf(site, course), await studentOf(site, course)];
    at(-5);
    const [host, seat] = [await enter(teacher, session), await enter(stayer, session), await enter(marked, session)];
    expect(await refusal(mark(session, marked, false))).toEqual([409, 'NOT_STARTED']);
    at(10);
    await leave(host, seat);
    await mark(session, marked, false).expect(204);
    at(30);
    await site.get(RoomsService).callRoll();
    await site.get(ClassResultsService).settleEnded();
    expect(await stateOf(stayer)).toBe('started');
    at(62);
    await site.get(RoomsService).review();
    await site.get(ClassResultsService).settleEnded();

    expect((await register(session)).heldMinutes).toBe(10);
    expect([await stateOf(stayer), await stateOf(marked)]).toEqual(['done', 'missed']);
    expect(await refusal(teacher.post(`${PATH}/${session.id}/cancel`))).toEqual([409, 'LIVE_SESSION_OVER']);
  });

  it('is nobody’s at a class whose host never came, which can then be cancelled', async () => {
    const student = await studentOf(site, course);
    at(0);
    await enter(student, session);
    at(62);
    await site.get(RoomsService).callRoll();
    await site.get(RoomsService).review();
    await site.get(ClassResultsService).settleEnded();

    expect(await register(session)).toMatchObject({ heldMinutes: 0, items: [{ isPresent: null }] });
    await teacher.post(`${PATH}/${session.id}/cancel`).expect(200);
    expect(await classesOn(student)).toEqual([]);
  });

  it('is marked for a whole class on an outside link, and reaches a large class in batches', async () => {
    await teacher.put(`${PATH}/${session.id}`, { meetingLink: ZOOM }).expect(200);
    const first = await studentOf(site, course);
    await site.rows(
      `WITH people AS (
         INSERT INTO users (username, username_key, email, first_name, last_name, role, password_hash, search_text, created_at)
         SELECT 'c' || n, 'c' || n, n || '@example.com', 'طالب', n, 'student', '', '', now() FROM generate_series(1, $2) n
         RETURNING id),
       granted AS (INSERT INTO entitlements (user_id, course_id, source, started_at) SELECT id, $1, 'gift', now() FROM people)
       INSERT INTO enrollments (user_id, course_id, enrolled_at) SELECT id, $1, now() FROM people`,
      [course.id, RECOUNT_BATCH_SIZE],
    );
    const last = await studentOf(site, course);
    for (const student of [first, last]) await finishLesson(student);
    at(61);
    const latecomer = await studentOf(site, course);
    expect([await stateOf(first), await stateOf(latecomer)]).toEqual(['waiting', 'new']);

    for (let times = 0; times < 2; times++)
      await teacher.put(`${PATH}/${session.id}/register`, { isPresent: true }).expect(204);
    expect([await isCertified(first), await isCertified(last)]).toEqual([true, false]);
    const takeJobs = () => site.rows(`DELETE FROM pgboss.job WHERE name = 'recount-live-class' RETURNING data`);
    for (let jobs = await takeJobs(); jobs.length > 0; jobs = await takeJobs())
      for (const { data } of jobs) await site.get(ClassResultsService).recount(data);

    expect([await isCertified(last), await stateOf(latecomer)]).toEqual([true, 'new']);
    expect((await register(session)).studentCount).toBe(RECOUNT_BATCH_SIZE + 2);
    expect(await site.rows(`SELECT details FROM audit_entries WHERE action = 'course.class_marked_present'`)).toEqual([
      { details: { title: 'مراجعة', rows: RECOUNT_BATCH_SIZE + 2 } },
    ]);
  });
});

it('reads the last release’s attendance, without the time spent waiting', async () => {
  const place = { dataDir: newPath(), databaseUrl: process.env.TEST_DATABASE_URL ? await ownedDatabase() : null };
  await migrated(place, RELEASED_MIGRATIONS, (dataSource) =>
    dataSource.query(`
      INSERT INTO users (id, username, username_key, email, first_name, last_name, role, password_hash, search_text, created_at)
      SELECT n, n, n, n || '@example.com', 'طالب', n, 'student', '', '', now() FROM generate_series(2, 4) n;
      INSERT INTO courses (id, title_ar, price, created_at, updated_at) VALUES (1, 'أولى', 100, now(), now());
      INSERT INTO live_sessions (id, course_id, title, search_text, starts_at, minutes, max_participants, is_recorded, completed_at)
      VALUES (1, 1, 'لقاء', '', '2026-03-01T10:00Z', 60, 50, false, '2026-03-01T10:40Z');
      INSERT INTO live_attendance (session_id, user_id, joined_at, seconds)
      VALUES (1, 2, '2026-03-01T10:15Z', 1500), (1, 3, '2026-03-01T09:45Z', 1500), (1, 4, '2026-03-01T09:50Z', 3000);`),
  );

  await migrated(place, schema.migrations, async (dataSource) => {
    const rows = await dataSource.query(`SELECT seconds, class_seconds, is_present
      FROM live_attendance LEFT JOIN register_entries USING (session_id, user_id) ORDER BY user_id`);
    expect(rows.map(Object.values)).toEqual([
      [1500, 1500, true],
      [1500, 600, null],
      [3000, 2400, true],
    ]);
  });
}, 120_000);

it('asks no attendance of someone who had the course before its intakes, and has no class', async () => {
  const earlier = await studentOf(site, course);
  const member = await studentOf(site, course, { intake: await runningIntake(site, course, 'رجب') });
  await needAttendance();
  for (const student of [earlier, member]) await finishLesson(student).expect(200);

  expect([await isCertified(earlier), await isCertified(member)]).toEqual([true, false]);
});
