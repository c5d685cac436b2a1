import 'reflect-metadata';
import { schema } from '../../src/schema';
import { migrated, ownedDatabase, RELEASED_MIGRATIONS, useScratch } from '../support/backups';

const ENROLLED_AT = new Date('2026-03-01T10:00:00Z');

const newPath = useScratch();

/** Student 2 bought course 1 twice, around a refund, and got course 2 free. Student 3 was given what they failed to buy. */
const OLD_ROWS = `
  INSERT INTO users (id, username, username_key, email, first_name, last_name, role, password_hash, search_text, created_at)
  SELECT n, n, n, n || '@example.com', 'طالب', n, 'student', '', '', now() FROM generate_series(2, 4) n;
  INSERT INTO courses (id, title_ar, price, created_at, updated_at) VALUES (1, 'أولى', 100, now(), now()), (2, 'ثانية', 0, now(), now());
  INSERT INTO orders (id, transaction_id, status, buyer_id, subject_type, subject_id, course_id, title, title_ar, amount,
    refunded_amount, currency, vat_percent, teacher_percent, created_at, paid_at)
  SELECT id, id, status, buyer, kind, subject, CASE kind WHEN 'course' THEN subject END, '', '', amount,
    CASE status WHEN 'refunded' THEN amount ELSE 0 END, 'SAR', 0, 0, now(), CASE WHEN status IN ('paid', 'refunded') THEN now() END
  FROM (VALUES (11, 'refunded', 2, 'course', 1, 100), (12, 'paid', 2, 'course', 1, 100), (13, 'paid', 2, 'course', 2, 0),
    (14, 'failed', 3, 'course', 1, 100), (15, 'pending', 3, 'course', 1, 100), (16, 'paid', 3, 'quote', 1, 100),
    (17, 'refunded', 4, 'course', 1, 100)) given (id, status, buyer, kind, subject, amount);
  INSERT INTO enrollments (user_id, course_id, enrolled_at)
  SELECT *, '${ENROLLED_AT.toISOString()}' FROM (VALUES (2, 1), (2, 2), (3, 1)) pairs;`;

it('every enrolment of the last release gets one entitlement: the line that bought it, or a gift', async () => {
  const place = { dataDir: newPath(), databaseUrl: process.env.TEST_DATABASE_URL ? await ownedDatabase() : null };
  await migrated(place, RELEASED_MIGRATIONS, (dataSource) => dataSource.query(OLD_ROWS));

  await migrated(place, schema.migrations, async (dataSource) => {
    const forLife = { started_at: ENROLLED_AT, ends_at: null, revoked_at: null };
    expect(await dataSource.query('SELECT * FROM entitlements ORDER BY user_id, course_id')).toMatchObject([
      { user_id: 2, course_id: 1, source: 'order_line', source_id: 12, ...forLife },
      { user_id: 2, course_id: 2, source: 'order_line', source_id: 13, ...forLife },
      { user_id: 3, course_id: 1, source: 'gift', source_id: null, ...forLife },
    ]);
    await dataSource.query('UPDATE enrollments SET is_counted = false WHERE user_id = 3');
    expect(await dataSource.query('SELECT sum(enrollments)::int AS count FROM site_hours')).toEqual([{ count: 2 }]);
  });
}, 120_000);
