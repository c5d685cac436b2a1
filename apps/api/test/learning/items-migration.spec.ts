import 'reflect-metadata';
import { connect } from '../../src/platform/database/connection';
import { migrate } from '../../src/platform/database/migrate';
import { schema } from '../../src/schema';
import { ownedDatabase, useScratch } from '../support/backups';

const BEFORE_ITEMS = 1799000000000;
const newPath = useScratch();

const OLD_ROWS = `
  INSERT INTO courses (id, title_ar, price, created_at, updated_at) VALUES (1, 'دورة', 100, now(), now());
  INSERT INTO sections (id, course_id, position, title_ar) VALUES (1, 1, 2, 'الثاني'), (2, 1, 1, 'الأول');
  INSERT INTO lessons (id, course_id, section_id, position, title, is_published, is_required, created_at, deleted_at) VALUES
    (1, 1, 1, 9, 'hidden', false, true, now(), NULL), (2, 1, 2, 3, 'first', true, true, now(), NULL),
    (3, 1, 2, 4, 'draft', false, false, now(), NULL), (4, 1, NULL, 1, 'deleted', false, false, now(), now());
  INSERT INTO quizzes (course_id, title, time_limit, passing_score, shuffle_questions, shuffle_options, is_published, search_text, created_at)
  VALUES (1, 'quiz', 10, 70, false, false, true, '', now());
  INSERT INTO live_sessions (course_id, title, search_text, starts_at, minutes, max_participants, is_recorded, cancelled_at) VALUES
    (1, 'later', '', '2027-02-01', 60, 5, false, NULL), (1, 'sooner', '', '2027-01-01', 60, 5, false, NULL),
    (1, 'cancelled', '', '2027-01-01', 60, 5, false, now());`;

it('an earlier course keeps its lessons required and in order, and its quizzes and classes follow as optional', async () => {
  const place = { dataDir: newPath(), databaseUrl: process.env.TEST_DATABASE_URL ? await ownedDatabase() : null };
  async function afterMigrating(migrations, sql) {
    const { dataSource, close } = await connect(place, { ...schema, migrations });
    return migrate(dataSource)
      .then(() => dataSource.query(sql))
      .finally(close);
  }
  await afterMigrating(
    schema.migrations.filter(({ name }) => Number(name.slice(-13)) < BEFORE_ITEMS),
    OLD_ROWS,
  );

  const items = await afterMigrating(
    schema.migrations,
    'SELECT title_ar, position, section_id, is_required, was_published FROM course_items ORDER BY position',
  );
  expect(items.map(Object.values)).toEqual([
    ['first', 1, 2, true, true],
    ['draft', 2, 2, true, false],
    ['hidden', 3, 1, true, true],
    ['quiz', 4, 1, false, true],
    ['sooner', 5, 1, false, true],
    ['later', 6, 1, false, true],
  ]);
});
