import { Client } from 'pg';
import { RECOUNT_SIZES } from '../../src/modules/learning/course-progress.service';
import { JobsService } from '../../src/platform';
import { addLesson, buyerOf, listedCourse, purchase, signedIn, uploadVideo } from '../support/fixtures';
import { useSite } from '../support/site';
import { eventually } from '../support/waiting';

const site = useSite();
let admin, teacher, course, student;

beforeAll(async () => {
  [admin, teacher] = [await signedIn(site, 'admin'), await signedIn(site, 'teacher')];
});

const edit = ({ id }, changes) => teacher.put(`/api/teacher/lessons/${id}`, changes).expect(200);
const [hide, show] = [false, true].map((isPublished) => (lesson) => edit(lesson, { isPublished }));
const remove = ({ id }) => teacher.delete(`/api/teacher/lessons/${id}`).expect(204);
const complete = ({ id }) => student.post(`/api/lessons/${id}/complete`).expect(200);

async function standing() {
  const { progress } = await student.read(`/api/courses/${course.id}/enrollment`);
  const { points } = await student.read('/api/user/stats');
  return { progress, points, certificates: (await student.read('/api/user/certificates')).length };
}

describe('a hidden lesson', () => {
  let first, second, third;

  beforeEach(async () => {
    course = await listedCourse(admin, teacher, { lessonCount: 3 });
    [first, second, third] = course.lessons;
    student = await buyerOf(site, course);
    await complete(first);
  });

  it('earns nobody a certificate or points, and showing it puts progress back', async () => {
    await hide(second);
    await hide(third);
    expect(await standing()).toEqual({ progress: 100, points: 10, certificates: 0 });
    expect(await student.read('/api/user/stats')).toMatchObject({ completedCourses: 0, inProgressCourses: 1 });
    expect(await student.read('/api/user/enrollments?stage=completed')).toEqual([]);

    await show(second);
    await show(third);
    expect(await standing()).toEqual({ progress: 33, points: 10, certificates: 0 });
  });

  it('holds the certificate of someone who finishes the rest, until it is deleted', async () => {
    await hide(third);
    await complete(second);
    expect(await standing()).toEqual({ progress: 100, points: 20, certificates: 0 });
    const { lessons } = await teacher.read(`/api/teacher/courses/${course.id}/curriculum`);
    expect(lessons.map(({ holdsCertificates }) => holdsCertificates)).toEqual([false, false, true]);

    await remove(third);
    expect(await standing()).toEqual({ progress: 100, points: 220, certificates: 1 });
  });

  it('holds nothing once its course is deleted, when nobody can show it', async () => {
    await hide(third);
    await complete(second);
    await teacher.delete(`/api/teacher/courses/${course.id}`).expect(204);

    expect(await standing()).toMatchObject({ certificates: 1 });
  });

  it('holds nothing if it was never published, or the student had finished it', async () => {
    await edit(await addLesson(teacher, course, { isPublished: false }), { titleAr: 'مسودة' });
    await hide(first);
    await complete(second);
    await complete(third);

    expect(await standing()).toMatchObject({ progress: 100, certificates: 1 });
  });
});

describe('a course with many students', () => {
  /** Each has finished the first lesson. */
  const addStudents = (count) =>
    site.rows(
      `WITH people AS (
         INSERT INTO users (username, username_key, email, first_name, last_name, role, password_hash, search_text, created_at)
         SELECT name, name, name || '@example.com', 'طالب', 'كثير', 'student', '', '', now()
         FROM (SELECT gen_random_uuid()::text AS name FROM generate_series(1, $3)) names RETURNING id),
       done AS (INSERT INTO lesson_progress (user_id, lesson_id, completed_at, updated_at) SELECT id, $2, now(), now() FROM people),
       gifts AS (INSERT INTO entitlements (user_id, course_id, source, started_at) SELECT id, $1, 'gift', now() FROM people)
       INSERT INTO enrollments (user_id, course_id, progress, enrolled_at) SELECT id, $1, 50, now() FROM people`,
      [course.id, course.lessons[0].id, count],
    );

  async function crowd(count) {
    course = await listedCourse(admin, teacher, { lessonCount: 2 });
    await addStudents(count);
    return course.lessons;
  }

  /** The statements that a request sends, and the rows of students that it writes or deletes. */
  async function workOf(request) {
    const versions = `SELECT 'enrollment ' || id || ' ' || xmin AS row FROM enrollments
      UNION ALL SELECT concat_ws(' ', user_id, lesson_id, xmin) FROM lesson_progress`;
    const before = await site.rows(versions);
    const sent = jest.spyOn(Client.prototype, 'query');
    await request();
    // A timer keeps the backups' connection open, whatever is being asked.
    const statements = sent.mock.calls.filter(([statement]) => (statement.text ?? statement) !== 'SELECT 1').length;
    sent.mockRestore();
    const after = new Set((await site.rows(versions)).map(({ row }) => row));
    return { statements, rows: before.filter(({ row }) => !after.has(row)).length };
  }

  it.each([
    ['adding a lesson', () => addLesson(teacher, course)],
    ['hiding a lesson', ([, second]) => hide(second)],
    ['deleting the lesson that all have finished', ([first]) => remove(first)],
    ['deleting the lesson that stood between them and the certificate', ([, second]) => remove(second)],
    ['moving a lesson', ([, second]) => edit(second, { order: 1 })],
    ['replacing a video', ([first], videoUrl) => edit(first, { videoUrl })],
    ['deleting the course', () => teacher.delete(`/api/teacher/courses/${course.id}`).expect(204)],
  ])('%s is the same work for ten times as many', async (_, change) => {
    const videoUrl = await uploadVideo(teacher);
    const work = [];
    for (const count of [30, 300]) {
      const lessons = await crowd(count);
      work.push(await workOf(() => change(lessons, videoUrl)));
    }

    // The caches that last a few seconds may add a statement to either.
    expect(Math.abs(work[1].statements - work[0].statements)).toBeLessThan(5);
    expect(work[1].rows).toBe(work[0].rows);
    expect(work[1].rows).toBeLessThanOrEqual(RECOUNT_SIZES.request);
  });

  it.each([
    ['enrolment', async () => (await student.read(`/api/courses/${course.id}/enrollment`)).progress === 100],
    ['finished courses', async () => (await student.read('/api/user/enrollments?stage=completed')).length === 1],
    ['figures', async () => (await student.read('/api/user/stats')).completedCourses === 1],
    ['certificates', async () => (await student.read('/api/user/certificates')).length === 1],
  ])('a student whom no job has reached reads true %s', async (_, isTrue) => {
    const [first, second] = await crowd(RECOUNT_SIZES.request);
    student = await signedIn(site, 'student');
    await purchase(student, course).expect(200);
    await complete(first);

    await remove(second);

    expect(await isTrue()).toBe(true);
  });

  it('jobs reach everyone, and a lesson hidden and shown on the way earns nothing', async () => {
    // What the tests above left waiting.
    await site.rows('DELETE FROM pgboss.job');
    const count = RECOUNT_SIZES.request + RECOUNT_SIZES.job + 5;
    const [, second] = await crowd(count);
    const tally = () =>
      site.rows(
        `SELECT progress, count(*) AS students, (SELECT count(*) FROM certificates WHERE course_id = $1) AS certificates
         FROM enrollments WHERE course_id = $1 GROUP BY progress`,
        [course.id],
      );
    await hide(second);
    await site.get(JobsService).startWorking();
    await eventually(async () => expect(await tally()).toEqual([{ progress: 100, students: count, certificates: 0 }]));
    await show(second);
    await eventually(async () => expect(await tally()).toEqual([{ progress: 50, students: count, certificates: 0 }]));

    await remove(second);

    await eventually(async () =>
      expect(await tally()).toEqual([{ progress: 100, students: count, certificates: count }]),
    );
  }, 60_000);
});
