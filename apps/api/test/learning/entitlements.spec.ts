import { EntitlementsService } from '../../src/modules/access';
import { StoredProgressService } from '../../src/modules/enrollments';
import { JobsService } from '../../src/platform';
import { addLesson, atOnce, buyerOf, hoursAfter, listedCourse, owns, signedIn } from '../support/fixtures';
import { bought, refund } from '../support/money';
import { itOnPostgres, useSite } from '../support/site';
import { holdAfter, startBehind } from '../support/waiting';

const GIFT = { source: 'gift' };

const site = useSite({ CACHE: 'false' });
let admin, teacher, student, course;

beforeAll(async () => void (admin = await signedIn(site, 'admin')));
beforeEach(async () => {
  [teacher, student] = [await signedIn(site, 'teacher'), await signedIn(site, 'student')];
  course = await listedCourse(admin, teacher, { lessonCount: 2 });
});

const give = (endsAt) => site.get(EntitlementsService).grant(student.user.id, course.id, GIFT, endsAt);
const takeGiftBack = () => site.get(EntitlementsService).revoke(student.user.id, course.id, GIFT);
const complete = (lesson) => student.post(`/api/lessons/${lesson.id}/complete`);
const enrollment = () => student.read(`/api/courses/${course.id}/enrollment`);
const certificates = () => student.read('/api/user/certificates');
const reviews = () => teacher.read(`/api/courses/${course.id}/reviews`);
const studentCount = async () => (await teacher.read(`/api/courses/${course.id}`)).enrollmentCount;

async function finishAndReview() {
  for (const lesson of course.lessons) await complete(lesson).expect(200);
  await student.post(`/api/courses/${course.id}/reviews`, { rating: 5 }).expect(200);
}

/** Gives the course for an hour. `runEndJob` does what the worker would do at its end. */
async function giveForAnHour() {
  const endsAt = hoursAfter(new Date(), 1);
  const jobs = site.get(JobsService);
  const enqueue = jest.spyOn(jobs, 'enqueue');
  await give(endsAt);
  const [type, payload, notBefore] = enqueue.mock.calls.find(([{ name }]) => name === 'note-entitlement-end');
  expect(notBefore).toEqual(endsAt);
  return { endsAt, enqueue, runEndJob: () => jobs.workers.find((worker) => worker.type === type).run(payload) };
}

/** Everything that names or counts the student, read as it is asked for. */
async function lists() {
  const { totalCourses, completedCourses, coursesThisMonth, averageProgress } = await student.read('/api/user/stats');
  const { studentsCount, completionRate, engagementRate, week } = await teacher.read('/api/teacher/analytics');
  return {
    own: [totalCourses, completedCourses, coursesThisMonth, averageProgress],
    figures: [studentsCount, completionRate, engagementRate, week.enrollments, week.lessonCompletions],
    enrollment: await enrollment(),
    courses: await student.read('/api/user/enrollments'),
    shelf: await student.read('/api/user/shelf'),
    subscription: await student.read('/api/user/subscription'),
    copy: (await student.read('/api/user/export')).enrollments,
    students: await teacher.read('/api/teacher/students'),
    sheet: (await teacher.get('/api/teacher/students/export').expect(200)).text,
    recipients: await teacher.read('/api/teacher/messages/recipients'),
    reach: await teacher.read(`/api/teacher/courses/${course.id}/reach`),
    record: await admin.read(`/api/admin/users/${student.user.id}/enrollments`),
  };
}

/** The counts that are kept in tables. The span's ends fall inside an hour, so they are read from the rows. */
async function totals() {
  const [kept] = await site.rows(
    `SELECT (SELECT sum(enrollments) FROM teacher_totals)::int AS taught,
       (SELECT coalesce(sum(count), 0) FROM row_counts WHERE list LIKE '%enrollments')::int AS rows,
       (SELECT sum(enrollments + completions) FROM site_hours)::int AS site,
       (SELECT coalesce(sum(enrollments), 0) FROM course_hours)::int AS courses,
       (SELECT sum(enrollments + completions) FROM site_hours_between($1, $2))::int AS site_lately,
       (SELECT coalesce(sum(enrollments), 0) FROM course_hours_between($1, $2))::int AS courses_lately`,
    [course.createdAt, hoursAfter(new Date(course.createdAt), 0.5)],
  );
  return { ...kept, students: await studentCount() };
}

describe('with one entitlement', () => {
  it('a refund takes the student out of every list and total, as if they had never bought', async () => {
    const before = [await lists(), await totals()];
    const order = await bought(student, course);
    await finishAndReview();

    await refund(admin, order).expect(200);

    expect([await lists(), await totals()]).toEqual(before);
    expect([await owns(student, course), await certificates(), await reviews()]).toEqual([false, [], []]);
    await site.rows('SELECT recount_totals()');
    expect(await totals()).toEqual(before[1]);
  });

  it('buying again brings the progress back, with new dates, a new certificate and the newest place', async () => {
    const order = await bought(student, course);
    await finishAndReview();
    const [{ code }] = await certificates();
    await refund(admin, order).expect(200);
    const classmate = await buyerOf(site, course);
    const later = hoursAfter(new Date(), 2).toISOString();
    site.setTime(later);

    await bought(student, course);

    expect(await enrollment()).toMatchObject({ progress: 100, enrolledAt: later, completedAt: later });
    expect(await certificates()).toEqual([expect.objectContaining({ code: expect.not.stringMatching(code) })]);
    const { text } = await teacher.get('/api/teacher/students/export').expect(200);
    expect(text.indexOf(student.user.email)).toBeLessThan(text.indexOf(classmate.user.email));
    expect(await studentCount()).toBe(2);
  });

  it('a former student earns no certificate from an edit, and is counted afresh on coming back', async () => {
    await give();
    await complete(course.lessons[0]).expect(200);
    await takeGiftBack();

    await teacher.delete(`/api/teacher/lessons/${course.lessons[1].id}`).expect(204);
    expect(await certificates()).toEqual([]);

    for (let n = 0; n < 3; n++) await addLesson(teacher, course);
    await give();
    expect(await enrollment()).toMatchObject({ progress: 25, completedAt: null });
  });

  it('a former student earns no certificate by finishing a free preview', async () => {
    const preview = await addLesson(teacher, course, { isPreview: true });
    await give();
    for (const lesson of course.lessons) await complete(lesson).expect(200);
    await takeGiftBack();

    expect((await complete(preview).expect(200)).body.progress).toBe(100);
    expect(await certificates()).toEqual([]);
  });

  it('an order’s line grants once, even after it is taken back', async () => {
    const line = [student.user.id, course.id, { source: 'order_line', sourceId: 1_000_000 }];
    const entitlements = site.get(EntitlementsService);
    for (const step of ['grant', 'grant', 'revoke', 'revoke', 'grant']) await entitlements[step](...line);

    expect([await owns(student, course), await studentCount()]).toEqual([false, 0]);
  });
});

describe('with two entitlements', () => {
  it.each(['refund', 'gift'])('taking the %s back first changes nothing, and the other ends access', async (first) => {
    const order = await bought(student, course);
    await finishAndReview();
    const seen = async () => [await enrollment(), await totals(), await certificates(), await reviews()];
    const before = await seen();
    await give();
    const steps = [() => refund(admin, order).expect(200), takeGiftBack];
    if (first === 'gift') steps.reverse();

    await steps[0]();
    expect(await seen()).toEqual(before);
    await student.get(`/api/lessons/${course.lessons[1].id}`).expect(200);

    await steps[1]();
    expect([await studentCount(), await certificates(), await reviews()]).toEqual([0, [], []]);
    await student.get(`/api/lessons/${course.lessons[1].id}`).expect(403);
  });
});

describe('an entitlement with an end', () => {
  it('stops access and leaves every list at that moment, before any job; the totals follow with the job', async () => {
    const [noLists, noTotals] = [await lists(), await totals()];
    const { endsAt, runEndJob } = await giveForAnHour();
    await finishAndReview();
    site.setTime(hoursAfter(endsAt, 0, -1));
    await student.get(`/api/lessons/${course.lessons[1].id}`).expect(200);

    site.setTime(endsAt);
    await student.get(`/api/lessons/${course.lessons[1].id}`).expect(403);
    expect(await lists()).toEqual(noLists);

    await runEndJob();
    await runEndJob();
    expect(await totals()).toEqual(noTotals);
    expect([await certificates(), await reviews()]).toMatchObject([[{ courseId: course.id }], [{ rating: 5 }]]);
  });

  it('is waited for by a job that comes early', async () => {
    const { enqueue, runEndJob } = await giveForAnHour();
    const scheduled = enqueue.mock.calls.find(([{ name }]) => name === 'note-entitlement-end');
    enqueue.mockClear();

    await runEndJob();

    expect([await studentCount(), enqueue.mock.calls]).toEqual([1, [scheduled]]);
  });

  it.each(['before', 'after'])(
    'is resumed by a purchase %s its job, and a refund keeps what it earned',
    async (when) => {
      const { endsAt, runEndJob } = await giveForAnHour();
      await finishAndReview();
      const [{ completedAt }, earned] = [await enrollment(), await certificates()];
      site.setTime(endsAt);

      if (when === 'after') await runEndJob();
      const order = await bought(student, course);
      await runEndJob();

      expect(await enrollment()).toMatchObject({ progress: 100, enrolledAt: endsAt.toISOString(), completedAt });
      expect(await studentCount()).toBe(1);
      await refund(admin, order).expect(200);
      expect([await studentCount(), await certificates()]).toEqual([0, earned]);
    },
  );
});

describe('at the same moment', () => {
  itOnPostgres('many grants count one student, and many revocations uncount one', async () => {
    await atOnce(6, () => give());
    expect(await studentCount()).toBe(1);

    await atOnce(6, takeGiftBack);
    expect([await owns(student, course), await studentCount()]).toEqual([false, 0]);
  });

  itOnPostgres('a refund that meets a grant leaves the student and their certificate in place', async () => {
    const order = await bought(student, course);
    await finishAndReview();
    const before = [await enrollment(), await certificates()];
    const hold = holdAfter(site.get(EntitlementsService), 'holds');
    const giving = give();
    await hold.reached;

    const { reply } = await startBehind(site, refund(admin, order).expect(200));
    hold.release();
    await Promise.all([giving, reply]);

    expect([await enrollment(), await certificates(), await studentCount()]).toEqual([...before, 1]);
  });

  itOnPostgres('a grant that meets a refund counts the student once', async () => {
    const order = await bought(student, course);
    const hold = holdAfter(site.get(EntitlementsService), 'holds');
    const refunding = Promise.resolve(refund(admin, order).expect(200));
    await hold.reached;

    const { reply } = await startBehind(site, give());
    hold.release();
    await Promise.all([refunding, reply]);

    expect([await owns(student, course), await studentCount()]).toEqual([true, 1]);
  });

  itOnPostgres('a refund that meets the last lesson leaves no certificate', async () => {
    const order = await bought(student, course);
    await complete(course.lessons[0]).expect(200);
    const hold = holdAfter(site.get(StoredProgressService), 'lockOne');
    const finishing = Promise.resolve(complete(course.lessons[1]).expect(200));
    await hold.reached;

    const { reply } = await startBehind(site, refund(admin, order).expect(200));
    hold.release();
    await Promise.all([finishing, reply]);

    expect(await certificates()).toEqual([]);
  });
});
