import { EntitlementsService } from '../../src/modules/access';
import { LiveNewsService } from '../../src/modules/tutorial-gateway/live-news.service';
import { idsOf, listedCourse, refusal, signedIn } from '../support/fixtures';
import { minutesFromNow, scheduleClass } from '../support/rooms';
import { useSite } from '../support/site';

const site = useSite({ STOREFRONT_URL: 'https://academy.example' });
const PATH = '/api/teacher/live-sessions';
let admin, teacher, student, course;

beforeAll(async () => {
  admin = await signedIn(site, 'admin');
  teacher = await signedIn(site, 'teacher');
  student = await signedIn(site, 'student');
});

beforeEach(async () => {
  course = await listedCourse(admin, teacher, { lessonCount: 1 });
  await site.get(EntitlementsService).grant(student.user.id, course.id, { source: 'gift' });
});

describe('scheduling', () => {
  it.each([
    [{ scheduledTime: '2099-03-01T18:30' }, '2099-03-01T15:30:00.000Z'],
    [{ scheduledTime: '2099-03-01T18:30:00Z' }, '2099-03-01T18:30:00.000Z'],
    [{ scheduledDate: '2099-03-01', scheduledTime: '٠١:٣٠' }, '2099-02-28T22:30:00.000Z'],
    [
      { scheduledDateTime: '2099-03-02T10:00:00+01:00', scheduledDate: '2099-03-01', scheduledTime: '18:30' },
      '2099-03-02T09:00:00.000Z',
    ],
  ])('reads %j as %s', async (fields, start) => {
    expect(await scheduleClass(teacher, course, fields)).toMatchObject({ scheduledTime: start, status: 'scheduled' });
  });

  it.each([
    [{ scheduledTime: '' }, 'يرجى تحديد تاريخ ووقت الجلسة'],
    [{ scheduledTime: '18:30' }, 'يرجى تحديد تاريخ ووقت الجلسة'],
    [{ scheduledDate: '2099-03-01', scheduledTime: '' }, 'يرجى تحديد تاريخ ووقت الجلسة'],
    [{ scheduledDate: '2020-03-01', scheduledTime: '18:30' }, 'لا يمكن أن يكون التاريخ قبل اليوم'],
    [{ duration: 14 }, 'المدة'],
    [{ duration: 241 }, 'المدة'],
    [{ maxParticipants: 201 }, 'الحد الأقصى للطلاب'],
    [{ meetingLink: 'javascript:alert(1)' }, 'رابط الاجتماع'],
  ])('refuses %j', async (fields, words) => {
    const details = { title: 'لقاء', courseId: course.id, scheduledTime: minutesFromNow(60), ...fields };

    expect((await teacher.post(PATH, details).expect(400)).body.message).toContain(words);
  });

  it('keeps half past midnight in Riyadh on its day when it is reopened and saved', async () => {
    site.setTime('2027-01-10T12:00:00Z');
    const typed = { scheduledDate: '2027-01-15', scheduledTime: '00:30' };
    const session = await scheduleClass(teacher, course, typed);

    for (const saved of [session, typed])
      expect((await teacher.put(`${PATH}/${session.id}`, saved)).body.scheduledTime).toBe('2027-01-14T21:30:00.000Z');
  });

  it('takes a class whose time has passed as ended, and tells nobody of it', async () => {
    const { id, status } = await scheduleClass(teacher, course, { scheduledTime: minutesFromNow(-1440) });
    const jobs = await site.rows(`SELECT data FROM pgboss.job WHERE name = 'tell-live-class' AND data->>'id' = $1`, [
      String(id),
    ]);
    for (const { data } of jobs) await site.get(LiveNewsService).tell(data);

    expect([status, jobs.length]).toEqual(['ended', 1]);
    expect(await site.rows('SELECT 1 FROM notifications WHERE cause LIKE $1', [`live:${id}:%`])).toEqual([]);
  });

  it('makes the room’s address the link, and keeps the room when an edit sends that link back', async () => {
    const session = await scheduleClass(teacher, course, { meetingLink: '' });
    const { body } = await teacher.put(`${PATH}/${session.id}`, { ...session, title: 'عنوان آخر' }).expect(200);

    expect(session.meetingLink).toBe(`https://academy.example/live-tutorial/${session.id}`);
    expect(body).toEqual({
      ...session,
      revision: expect.any(String),
      title: 'عنوان آخر',
      isBuiltIn: true,
      duration: 60,
      maxParticipants: 50,
    });
  });

  it('shows an outside link only to those who have the course, and lets only its teacher change it', async () => {
    const session = await scheduleClass(teacher, course, { meetingLink: 'https://meet.example/abc' });
    const [trier, otherTeacher] = [await signedIn(site, 'student'), await signedIn(site, 'teacher')];
    await trier.post(`/api/courses/${course.id}/start-trial`).expect((reply) => expect(reply.ok).toBe(true));

    expect((await student.read(`/api/tutorials/${session.id}`)).meetingLink).toBe('https://meet.example/abc');
    for (const path of [
      `tutorials/${session.id}`,
      `tutorials/${session.id}/calendar`,
      `courses/${course.id}/live-sessions`,
    ])
      for (const outsider of [trier, otherTeacher]) await outsider.get(`/api/${path}`).expect(403);
    expect(await trier.read('/api/student/live-sessions')).toEqual([]);
    expect(await otherTeacher.read(PATH)).toEqual([]);
    await otherTeacher.put(`${PATH}/${session.id}`, { title: 'لي' }).expect(404);
    await otherTeacher.post(`${PATH}/${session.id}/cancel`).expect(404);
    await otherTeacher.get(`${PATH}/${session.id}/attendance`).expect(404);
    await otherTeacher.post(PATH, { ...session, meetingLink: '' }).expect(404);
  });

  it('lists what is ahead soonest first, then the past, and leaves the past out of what is upcoming', async () => {
    const newcomer = await signedIn(site, 'student');
    await site.get(EntitlementsService).grant(newcomer.user.id, course.id, { source: 'gift' });
    const made = [];
    for (const minutes of [-1440, 600, -5, 60, 90])
      made.push(await scheduleClass(teacher, course, { scheduledTime: minutesFromNow(minutes) }));
    const [yesterday, later, live, soon, cancelled] = made;
    await teacher.post(`${PATH}/${cancelled.id}/cancel`).expect(200);

    expect(
      (await newcomer.read(`/api/courses/${course.id}/live-sessions`)).map(({ id, status }) => [id, status]),
    ).toEqual([
      [live.id, 'live'],
      [soon.id, 'scheduled'],
      [later.id, 'scheduled'],
      [cancelled.id, 'cancelled'],
      [yesterday.id, 'ended'],
    ]);
    expect(idsOf(await newcomer.read('/api/student/live-sessions'))).toEqual(idsOf([live, soon, later]));
    expect(await refusal(teacher.put(`${PATH}/${cancelled.id}`, { title: 'عاد' }))).toEqual([409, 'LIVE_SESSION_OVER']);
  });

  it('reminds half an hour before the latest start only, and tells of a move', async () => {
    const session = await scheduleClass(teacher, course, { title: 'لقاء الأحد', scheduledTime: '2099-03-01T18:00' });
    await teacher.put(`${PATH}/${session.id}`, { scheduledTime: '2099-03-01T20:00' }).expect(200);
    const jobs = await site.rows(
      `SELECT data, start_after FROM pgboss.job WHERE name = 'tell-live-class' AND data->>'id' = $1 ORDER BY start_after`,
      [String(session.id)],
    );
    for (const { data } of [...jobs, ...jobs]) await site.get(LiveNewsService).tell(data);
    const told = (person) =>
      site.rows(`SELECT wording->'ar' AS ar FROM notifications WHERE user_id = $1 AND cause LIKE $2 ORDER BY id`, [
        person.user.id,
        `live:${session.id}:%`,
      ]);

    expect(jobs.at(-1).start_after).toEqual(new Date('2099-03-01T16:30:00Z'));
    expect((await told(student)).map(({ ar }) => ar)).toEqual([
      { title: expect.stringContaining('تغيّر موعد'), body: expect.stringContaining('8:00') },
      { title: expect.stringContaining('قريباً'), body: expect.stringContaining('8:00') },
    ]);
    expect(await told(teacher)).toHaveLength(1);
  });

  it('gives a calendar file in which a title stays text', async () => {
    const fields = { title: 'أ; ب\r\nEND:VEVENT', scheduledTime: '2099-03-01T18:00', duration: 45 };
    const session = await scheduleClass(teacher, course, fields);
    await teacher.put(`${PATH}/${session.id}`, { meetingLink: 'https://meet.example/private' }).expect(200);
    const { text } = await student
      .get(`/api/tutorials/${session.id}/calendar`)
      .expect('content-type', /text\/calendar/);
    const lines = text.split(/\r\n|\r|\n/);

    expect(lines).toEqual(expect.arrayContaining(['DTSTART:20990301T150000Z', 'DTEND:20990301T154500Z', 'SEQUENCE:1']));
    expect(text).not.toContain('meet.example');
    expect(lines.filter((line) => line === 'END:VEVENT')).toHaveLength(1);
  });
});
