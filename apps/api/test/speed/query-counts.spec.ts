import { execFile } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { Client } from 'pg';
import { hashPassword } from '../../src/modules/auth/passwords/passwords';
import { PASSWORD } from '../support/fixtures';
import { routesOf } from '../support/routes';
import { itOnPostgres, useSite } from '../support/site';

const DATA = join(__dirname, '../../../../tools/bench/data');
const RECORDS = {
  intakes: 'intake',
  courses: 'course',
  lessons: 'lesson',
  quizzes: 'quiz',
  messages: 'message',
  'live-sessions': 'live',
  users: 'student',
};

/** No job runs here, so nothing is sent to it. */
const NELC = {
  NELC_LRS_URL: 'https://lrs.invalid/xapi',
  ...{
    NELC_KEY: 'key',
    NELC_SECRET: 'secret',
    NELC_PLATFORM: 'MRQT-001',
    NELC_NAME_AR: 'مرقاة',
    NELC_NAME_EN: 'Mirqat',
  },
};

const site = useSite({ CACHE: 'false', ...NELC });

const replyOf = ({ handler }) => Reflect.getMetadata('swagger/apiResponse', handler)?.[200];

async function signIn(id, app) {
  const visitor = site.visitor(app);
  await visitor.post('/api/auth/login', { username: `user${id}`, password: PASSWORD }).expect(200);
  return visitor;
}

/** What the benchmarks' sites lack: open refund requests, two mended keys, and payments that a restore lost. */
async function addMishaps({ student, quiz }) {
  await site.rows('UPDATE orders SET refund_requested_at = now() WHERE buyer_id = $1', [student]);
  const copy = { type: 'true_false', question: 'صح؟', options: [], prompts: [], acceptedAnswers: [], correctAnswer: 0 };
  await site.rows(
    `WITH mended AS (
       INSERT INTO bank_questions (course_id, use, question, type, format, options, prompts, correct_answer,
         accepted_answers, points, was_rekeyed, created_at)
       SELECT course_id, 'exam', 'صح؟', 'true_false', 'plain', '[]', '[]', '1', '[]', 1, true, now()
       FROM quizzes, generate_series(2, 3) WHERE id = $1 RETURNING id)
     INSERT INTO quiz_answers (attempt_id, question_id, bank_question_id, is_drawn, position, question, earned_points)
     SELECT attempt.id, mended.id, mended.id, true, mended.id, $2, 0 FROM quiz_attempts attempt, mended WHERE quiz_id = $1`,
    [quiz, { ...copy, format: 'plain', points: 1 }],
  );
  await site.rows(
    `INSERT INTO missing_records (kind, key, reference, amount, currency, occurred_at)
     SELECT 'payment', n, n, 100, 'SAR', now() FROM generate_series(1, 3) n`,
  );
}

/** Every student has got five questions wrong in the scene's course, and its own student in each of their courses. */
async function addPractice({ student, course }) {
  // A question is judged only on a whole class's answers.
  await site.rows(
    `INSERT INTO users (username, username_key, email, first_name, last_name, role, password_hash, search_text, created_at)
     SELECT 's' || n, 's' || n, 's' || n || '@example.com', 'طالب', 'مثال', 'student', '', '', now()
     FROM generate_series(1, 20) n`,
  );
  await site.rows(
    `WITH asked AS (
       INSERT INTO bank_questions (course_id, use, question, type, format, options, prompts, correct_answer,
         accepted_answers, points, skill, created_at)
       SELECT id, 'practice', 'صح؟', 'true_false', 'plain', '[]', '[]', '1', '[]', 1, 'مهارة 0', now()
       FROM courses, generate_series(1, 5) RETURNING *),
     rounds AS (
       INSERT INTO practice_rounds (user_id, course_id, started_at)
       SELECT users.id, courses.id, now() - interval '3 days' FROM users, courses
       WHERE role = 'student' AND (users.id = $1 OR courses.id = $2) RETURNING *)
     INSERT INTO practice_answers (round_id, bank_question_id, question, answer, words, earned_points, answered_at)
     SELECT rounds.id, asked.id, to_jsonb(asked), '0', '0', 0, started_at FROM rounds JOIN asked USING (course_id)`,
    [student, course],
  );
}

/** The benchmarks' smallest site, on which every list has several rows. */
async function addMarkedWork({ course, student }) {
  await site.rows(
    `WITH set AS (
       INSERT INTO assignments (course_id, title, points, passing_score, rubric, accepts_late, late_penalty, is_published, created_at)
       SELECT $1, 'واجب', 10, 60, '[]', true, 0, true, now() FROM generate_series(1, 3) RETURNING id)
     INSERT INTO submissions (assignment_id, user_id, status, text, digest, is_late, submitted_at, earned_points, passed)
     SELECT id, $2, 'marked', 'حل', '', false, now(), 8, true FROM set`,
    [course, student],
  );
}

/** Two intakes with a waiting list, and two courses whose term has ended for the student. */
async function addIntakesAndTerms(scene) {
  const [{ id }] = await site.rows(
    `INSERT INTO intakes (course_id, name, starts_at, enrollment_closes_at, created_at)
     SELECT $1, n, now(), now() + interval '1 day', now() FROM generate_series(1, 2) n RETURNING id`,
    [scene.course],
  );
  await site.rows(
    `INSERT INTO intake_waiters (user_id, course_id, intake_id, created_at) SELECT id, $1, $2, now() FROM users LIMIT 2`,
    [scene.course, id],
  );
  await site.rows(
    `WITH ended AS (
       INSERT INTO enrollments (user_id, course_id, enrolled_at, is_counted)
       SELECT $1, id, now() - interval '2 days', false FROM courses
       WHERE id NOT IN (SELECT course_id FROM enrollments WHERE user_id = $1) LIMIT 2 RETURNING *)
     INSERT INTO entitlements (user_id, course_id, source, started_at, ends_at)
     SELECT user_id, course_id, 'gift', enrolled_at, now() - interval '1 day' FROM ended`,
    [scene.student],
  );
  scene.intake = id;
}

async function fillSite() {
  const env = { DATABASE_URL: site.config.databaseUrl };
  await promisify(execFile)(process.execPath, [join(DATA, 'main.mjs'), 'sample'], { env });
  await site.rows('UPDATE users SET password_hash = $1', [await hashPassword(PASSWORD)]);
  await site.rows(
    `INSERT INTO pgboss.job (name, state, completed_on) SELECT 'send-email', 'failed', now() FROM generate_series(1, 3)`,
  );
  await site.rows(
    `INSERT INTO backups (name, kind, state, failure, created_at)
     SELECT 'backup-' || n, 'manual', 'failed', 'other', now() FROM generate_series(1, 3) n`,
  );
  await site.rows(
    `INSERT INTO trials (user_id, course_id, lesson_ids, day_accessed, started_at)
     SELECT users.id, courses.id, '{}', 1, now() FROM users, courses
     WHERE users.role = 'student' AND courses.status = 'published' ON CONFLICT DO NOTHING`,
  );
  await site.rows('UPDATE trials SET started_at = now()');
  await site.rows(
    `WITH journeys AS (
       INSERT INTO nelc_journeys (user_id, course_id, store) SELECT user_id, course_id, $1 FROM enrollments LIMIT 3 RETURNING id)
     INSERT INTO nelc_statements (journey_id, key, kind, facts, happened_at, status)
     SELECT id, 'registered', 'registered', '{}', now(), 'waiting' FROM journeys`,
    [NELC.NELC_LRS_URL],
  );
  await site.rows(
    `INSERT INTO zatca_submissions (uuid, number, state, environment, vat_number, facts, issued_at)
     SELECT gen_random_uuid(), n, 'unstamped', 'production', '', '{"lines": []}', now() FROM generate_series(1, 3) n`,
  );
  const scenes = await site.rows(await readFile(join(DATA, 'scenes.sql'), 'utf8'));
  const scene = scenes.find(({ course }) => course === 1);
  await addMishaps(scene);
  await addPractice(scene);
  await addMarkedWork(scene);
  await addIntakesAndTerms(scene);
  await site.rows('UPDATE courses SET assistant_ids = ARRAY[1] WHERE id = $1', [scene.course]);
  return scene;
}

itOnPostgres(
  'no list makes more queries for more rows',
  async () => {
    const scene = await fillSite();
    // A sign-in is extended once a minute, which would add queries to whichever request met the minute.
    site.setTime(new Date());
    const student = await signIn(scene.student, 'storefront');
    const callers = {
      anyone: student,
      'signed-in': student,
      teacher: await signIn(scene.teacher, 'teacher'),
      staff: await signIn(scene.teacher, 'teacher'),
      admin: await signIn(1, 'admin'),
    };
    const sent = jest.spyOn(Client.prototype, 'query');
    const ask = async ({ path, audience }, query = '') => {
      sent.mockClear();
      const url = path.replace(/([\w-]+)\/:\w+/, (_, kind) => `${kind}/${scene[RECORDS[kind]]}`);
      const { status, body, headers } = await callers[audience].get(url + query);
      // A timer keeps the backups' connection open, whatever is being asked.
      const statements = sent.mock.calls
        .map(([statement]) => statement.text ?? statement)
        .filter((text) => text !== 'SELECT 1');
      return { status, rows: body.length, total: Number(headers['x-total-count']), statements };
    };

    const lists = routesOf(site).filter((route) => route.method === 'GET' && replyOf(route)?.isArray);
    const faults = [];
    for (const route of lists) {
      const all = await ask(route);
      if (all.status !== 200 || all.rows < 2) {
        faults.push(`${route.name} gave ${all.status} and ${all.rows} rows: add some to tools/bench/data`);
      } else if (replyOf(route).headers) {
        // Both pages are full, since a short first page needs no count.
        const [one, many] = [await ask(route, '?limit=1'), await ask(route, `?limit=${all.rows}`)];
        if (many.statements.length !== one.statements.length)
          faults.push(
            `${route.name}: ${one.statements.length} for one row, ${many.statements.length} for ${many.rows}`,
          );
      } else {
        // A list without pages cannot be asked for fewer rows, but a query for each row would repeat its text.
        const own = all.statements.filter((text) => !/FROM "?settings/i.test(text));
        if (new Set(own).size < own.length) faults.push(`${route.name} repeats a query`);
      }
    }

    expect(lists.length).toBeGreaterThan(60);
    expect(faults).toEqual([]);
  },
  60_000,
);
