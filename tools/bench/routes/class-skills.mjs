// How long a teacher with 2,000 students, 20,000 questions and 400,000 answers waits for the Skills page's lists.
import { loadavg } from 'node:os';
import { MACHINE, startApi } from '../api.mjs';
import { databaseNamed, query } from '../site.mjs';

const ROUNDS = 5;

/** Each student sits one exam of 100 questions and ten rounds of 10. They get the exam's questions from a tenth of the bank. */
const classOf = (/** @type {number} */ courseId, /** @type {number} */ quizId) => `
  SELECT setseed(0.2);
  WITH people AS (
    INSERT INTO users (username, username_key, email, first_name, last_name, role, password_hash, search_text, created_at)
    SELECT 's' || n, 's' || n, 's' || n || '@example.com', 'طالب', 'مثال', 'student', '', '', now()
    FROM generate_series(1, 2000) n RETURNING id
  ), gifts AS (
    INSERT INTO entitlements (user_id, course_id, source, started_at) SELECT id, ${courseId}, 'gift', now() FROM people
  )
  INSERT INTO enrollments (user_id, course_id, progress, enrolled_at) SELECT id, ${courseId}, 0, now() FROM people;

  INSERT INTO bank_questions (id, course_id, use, question, type, format, options, prompts, correct_answer,
    accepted_answers, explanation, points, skill, search_text, created_at)
  SELECT 1000 + n, ${courseId}, 'both', repeat('نص السؤال ', 10) || n, 'multiple_choice', 'plain',
    '["ضعف العدد", "نصف العدد", "ثلث العدد", "ربع العدد"]', '[]', '1', '[]', repeat('شرح ', 30), 1, 'مهارة ' || n % 12, '', now()
  FROM generate_series(0, 19999) n;
  CREATE TEMPORARY TABLE copies AS
  SELECT id, options, jsonb_build_object('question', question, 'type', type, 'format', format, 'passage', passage,
    'options', options, 'prompts', prompts, 'correctAnswer', correct_answer, 'acceptedAnswers', accepted_answers,
    'tolerance', tolerance, 'explanation', explanation, 'points', points, 'skill', skill, 'difficulty', difficulty) AS copy
  FROM bank_questions;

  INSERT INTO quiz_attempts (quiz_id, user_id, number, status, passing_score, total_points, earned_points, passed,
    started_at, deadline, submitted_at)
  SELECT ${quizId}, user_id, 1, 'graded', 60, 100, 70, true, now(), now(), now() - interval '20 days' FROM enrollments;
  INSERT INTO quiz_answers (attempt_id, question_id, bank_question_id, position, question, choice, earned_points)
  SELECT attempt_id, id, id, n, copy, choice, (choice = 1)::int
  FROM (
    SELECT id AS attempt_id, n, 1000 + (id * 100 + n) % 2000 AS id,
      CASE WHEN random() < 0.3 + n % 10 / 14.0 THEN 1 ELSE floor(random() * 4)::int END AS choice
    FROM quiz_attempts, generate_series(0, 99) n
  ) dealt JOIN copies USING (id) ORDER BY attempt_id;

  INSERT INTO practice_rounds (user_id, course_id, started_at)
  SELECT user_id, ${courseId}, now() - n * interval '1 day' FROM enrollments, generate_series(2, 11) n;
  INSERT INTO practice_answers (round_id, bank_question_id, question, answer, words, earned_points, answered_at)
  SELECT round_id, id, copy, to_jsonb(choice), options ->> choice, (choice = 1)::int, answered_at
  FROM (
    SELECT id AS round_id, started_at + n * interval '1 minute' AS answered_at,
      1000 + ((id / 12 * 10 + n) * 12 + id % 12) % 19992 AS id,
      CASE WHEN random() < 0.5 THEN 1 ELSE floor(random() * 4)::int END AS choice
    FROM practice_rounds, generate_series(0, 9) n
  ) dealt JOIN copies USING (id) ORDER BY round_id;`;

const url = await databaseNamed(`class_${Date.now()}`);
const api = await startApi({ DATABASE_URL: url });
try {
  const teacher = await api.newPerson('teacher');
  const { id: courseId } = await teacher.call('POST', '/api/teacher/courses', { titleAr: 'دورة', price: 0 });
  const questions = [{ question: 'اشرح', type: 'essay' }];
  const quiz = await teacher.call('POST', '/api/teacher/quizzes', { title: 'تجريبي', courseId, questions });
  await query(url, classOf(courseId, quiz.id));
  await query(url, 'VACUUM ANALYZE');

  async function timed(/** @type {string} */ path) {
    const start = performance.now();
    const reply = await fetch(`${api.origin}/api/teacher/courses/${courseId}/${path}`, { headers: teacher.headers });
    const body = await reply.text();
    if (!reply.ok) throw new Error(`${path}: ${body}`);
    return Math.round(performance.now() - start);
  }
  const rows = [];
  for (const path of ['skills', 'weak-students', 'weak-students?skill=مهارة 1', 'question-findings']) {
    const first = await timed(path);
    const later = [];
    while (later.length < ROUNDS) later.push(await timed(path));
    rows.push({ path, first, later: later.sort((a, b) => a - b)[Math.floor(ROUNDS / 2)] });
  }
  console.log(`In ms; later calls are the median of ${ROUNDS}. ${MACHINE}, load ${loadavg()[0]?.toFixed(1)}`);
  console.table(rows);
} finally {
  await api.stop();
}
