// How long a teacher waits for each edit of a course with 50,000 students, and what everyone else sees meanwhile.
import { setTimeout as sleep } from 'node:timers/promises';
import { MACHINE, startApi } from '../api.mjs';
import { databaseNamed, query } from '../site.mjs';

const STUDENTS = 50_000;
const LESSONS = 10;
/** One student in this many lacks only the last lesson. The others have finished two. */
const NEARLY_DONE = 25;
const GOAL_MS = 1000;

const url = await databaseNamed(`edits_${Date.now()}`);
const api = await startApi({ DATABASE_URL: url });

async function timed(/** @type {() => Promise<unknown>} */ work) {
  const start = performance.now();
  await work();
  return Math.round(performance.now() - start);
}

async function addStudents(/** @type {number} */ courseId) {
  await query(
    url,
    `WITH people AS (
       INSERT INTO users (username, username_key, email, first_name, last_name, role, password_hash, search_text, created_at)
       SELECT 's' || n, 's' || n, 's' || n || '@example.com', 'Bench', 'Person', 'student', '', '', now()
       FROM generate_series(1, $2::int) n RETURNING id, CASE WHEN id % $4 = 0 THEN $3::int - 1 ELSE 2 END AS done),
     progress AS (
       INSERT INTO lesson_progress (user_id, lesson_id, completed_at, updated_at)
       SELECT people.id, lessons.id, now(), now() FROM people JOIN lessons ON course_id = $1 AND position <= done),
     gifts AS (INSERT INTO entitlements (user_id, course_id, source, started_at) SELECT id, $1, 'gift', now() FROM people)
     INSERT INTO enrollments (user_id, course_id, progress, counted_version, enrolled_at)
     SELECT people.id, $1, 100 * done / $3, curriculum_version, now() FROM people, courses WHERE courses.id = $1`,
    [courseId, STUDENTS - 1, LESSONS, NEARLY_DONE],
  );
  await query(url, 'ANALYZE');
}

try {
  const [teacher, student] = [await api.newPerson('teacher'), await api.newPerson('student')];
  const course = await teacher.call('POST', '/api/teacher/courses', { titleAr: 'دورة', price: 90, isPublished: true });
  const courseId = course.id;
  const addLesson = () => teacher.call('POST', '/api/teacher/lessons', { courseId, titleAr: 'درس', content: 'نص' });
  const ids = [];
  while (ids.length < LESSONS) ids.push((await addLesson()).id);
  await api.admin.call('PUT', `/api/admin/courses/${courseId}/approve`);
  await addStudents(courseId);
  // Enrolled last, so the jobs reach them last.
  await api.admin.call('POST', `/api/admin/users/${student.id}/enrollments`, { courseId });
  for (const id of ids.slice(0, 2)) await student.call('POST', `/api/lessons/${id}/complete`);

  const last = `/api/teacher/lessons/${ids.at(-1)}`;
  /** @type {[name: string, edit: () => Promise<unknown>, published: number][]} */
  const edits = [
    ['hide', () => teacher.call('PUT', last, { isPublished: false }), LESSONS - 1],
    ['show', () => teacher.call('PUT', last, { isPublished: true }), LESSONS],
    ['move', () => teacher.call('PUT', last, { order: 1 }), LESSONS],
    ['delete', () => teacher.call('DELETE', last), LESSONS - 1],
    ['add', addLesson, LESSONS],
  ];
  const outdated = `SELECT 1 FROM enrollments JOIN courses ON courses.id = course_id WHERE counted_version <> curriculum_version LIMIT 1`;
  /** @type {Record<string, object>} */
  const results = {};
  for (const [name, edit, published] of edits) {
    const editMs = await timed(edit);
    const reply = await fetch(`${api.origin}/api/courses/${courseId}/enrollment`, { headers: student.headers });
    const isTrue = JSON.parse(await reply.text()).progress === Math.floor(200 / published);
    let [guestMs, guestFailures] = [0, 0];
    const browse = async () => (guestFailures += Number(!(await fetch(`${api.origin}/api/courses`)).ok));
    const jobsMs = await timed(async () => {
      do {
        guestMs = Math.max(guestMs, await timed(browse));
        await sleep(250);
      } while ((await query(url, outdated)).length > 0);
    });
    const certificates = (await query(url, 'SELECT 1 FROM certificates')).length;
    results[name] = { editMs, isTrue, jobsSeconds: Math.round(jobsMs / 1000), guestMs, guestFailures, certificates };
    if (editMs > GOAL_MS || !isTrue || guestFailures > 0) process.exitCode = 1;
  }
  console.log(`Edits of a course with ${STUDENTS} students. The goal is an answer in ${GOAL_MS} ms. ${MACHINE}`);
  console.table(results);
} finally {
  await api.stop();
}
