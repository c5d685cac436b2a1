import 'reflect-metadata';
import { connect } from '../../src/platform/database/connection';
import { migrate } from '../../src/platform/database/migrate';
import { schema } from '../../src/schema';
import { ownedDatabase, useScratch } from '../support/backups';

const LAST_RELEASED_MIGRATION = 1798280000000;
const newPath = useScratch();

const OLD = { acceptedAnswers: [], explanation: null, options: [], points: 2 };
const PRODUCT = { ...OLD, question: '2*3*4', type: 'multiple_choice', options: ['24', '9'], correctAnswer: 0 };
const PRICE = { ...OLD, question: '5$ أو 10$', type: 'short_answer', correctAnswer: '12', acceptedAnswers: ['١٢'] };
const ESSAY = { ...OLD, question: 'اشرح', type: 'essay', correctAnswer: null };
const json = (value) => `'${JSON.stringify(value)}'`;

/** The attempt saw the first question shuffled, the second with another key, and a third that was then deleted. */
const OLD_ROWS = `
  INSERT INTO users (id, username, username_key, email, first_name, last_name, role, password_hash, search_text, created_at)
  VALUES (2, 's', 's', 's@example.com', 'طالب', 'قديم', 'student', '', '', now());
  INSERT INTO courses (id, title_ar, price, created_at, updated_at) VALUES (1, 'دورة', 100, now(), now());
  INSERT INTO quizzes (id, course_id, title, time_limit, passing_score, shuffle_questions, shuffle_options, is_published,
    questions, last_question_id, search_text, created_at)
  VALUES (1, 1, 'أول', 5, 50, false, true, true, ${json([
    { ...PRICE, id: 2 },
    { ...PRODUCT, id: 1 },
  ])}, 7, '', now()),
    (2, 1, 'ثانٍ', 5, 50, false, false, true, ${json([{ ...ESSAY, id: 1 }])}, 1, '', now());
  INSERT INTO quiz_attempts (id, quiz_id, user_id, number, status, passing_score, total_points, started_at, deadline)
  VALUES (1, 1, 2, 1, 'open', 50, 6, now(), now());
  INSERT INTO quiz_answers (attempt_id, question_id, position, question)
  VALUES (1, 1, 0, ${json({ ...PRODUCT, options: ['9', '24'], correctAnswer: 1 })}),
    (1, 2, 1, ${json({ ...PRICE, correctAnswer: '13' })}), (1, 7, 2, ${json(ESSAY)});`;

async function migrated(place, migrations, work) {
  const { dataSource, close } = await connect(place, { ...schema, migrations });
  try {
    await migrate(dataSource);
    return await work((sql) => dataSource.query(sql));
  } finally {
    await close();
  }
}

it('the last release’s questions join the bank as they were typed, with their ids, order and attempts', async () => {
  const place = { dataDir: newPath(), databaseUrl: process.env.TEST_DATABASE_URL ? await ownedDatabase() : null };
  const released = schema.migrations.filter(({ name }) => Number(name.slice(-13)) <= LAST_RELEASED_MIGRATION);
  await migrated(place, released, (query) => query(OLD_ROWS));

  await migrated(place, schema.migrations, async (query) => {
    const kept = { format: 'plain', use: 'exam', course_id: 1, points: 2 };
    expect(
      await query(
        'SELECT * FROM quiz_questions JOIN bank_questions ON id = bank_question_id ORDER BY quiz_id, position',
      ),
    ).toMatchObject([
      {
        ...kept,
        id: 8,
        id_in_quiz: 2,
        question: PRICE.question,
        correct_answer: '12',
        accepted_answers: ['١٢'],
        was_rekeyed: true,
      },
      { ...kept, id: 9, id_in_quiz: 1, question: '2*3*4', correct_answer: 0, options: ['24', '9'], was_rekeyed: false },
      { ...kept, id: 10, id_in_quiz: 1, quiz_id: 2, correct_answer: null },
    ]);
    expect(await query('SELECT * FROM quiz_answers ORDER BY position')).toMatchObject([
      { bank_question_id: 9, question: { format: 'plain', prompts: [], passage: null, correctAnswer: 1 } },
      { bank_question_id: 8 },
      { bank_question_id: null, question: ESSAY },
    ]);
    expect(await query(`SELECT nextval(pg_get_serial_sequence('bank_questions', 'id'))::int AS id`)).toEqual([
      { id: 11 },
    ]);
  });
});
