import 'reflect-metadata';
import { schema } from '../../src/schema';
import { migrated, ownedDatabase, RELEASED_MIGRATIONS, useScratch } from '../support/backups';

const newPath = useScratch();

const code = (letter) => letter.repeat(20);
const picture = (letter, origin = '') => `![](${origin}/api/files/${code(letter)})`;
const PORTAL = 'https://teach.example.com';

/** A, B and C are the teacher's pictures and D is their document. E is another teacher's, F an admin's, and Z is gone. */
const lessonText = (origin) =>
  `${picture('A')} ${picture('A')} ${picture('B', origin)} ![][1] ${picture('D')} ${picture('E', PORTAL)} ` +
  `${picture('F')} ${picture('Z', PORTAL)}\n\n[1]: </api/files/${code('C')}>`;

const OLD_ROWS = `
  INSERT INTO users (id, username, username_key, email, first_name, last_name, role, password_hash, search_text, created_at)
  SELECT n, n, n, n || '@example.com', 'اسم', n, role, '', '', now()
  FROM (VALUES (1, 'teacher'), (2, 'teacher'), (3, 'admin')) given (n, role);
  INSERT INTO files (code, owner_id, kind, original_name, mime_type, size, storage_key, created_at)
  SELECT repeat(letter, 20), owner, kind, '', 'image/png', 1, letter, now()
  FROM (VALUES ('A', 1, 'image'), ('B', 1, 'image'), ('C', 1, 'image'), ('D', 1, 'document'), ('E', 2, 'image'),
    ('F', 3, 'image')) given (letter, owner, kind);
  INSERT INTO courses (id, teacher_id, title_ar, description_ar, price, created_at, updated_at)
  VALUES (1, 1, 'دورة', '2*3*4 ${picture('A')}', 0, now(), now());
  INSERT INTO lessons (id, course_id, position, title_ar, content, created_at)
  VALUES (1, 1, 1, 'درس', '${lessonText(PORTAL)}', now()), (2, 1, 2, 'بلا نص', NULL, now());
  INSERT INTO content_items (id, slug, type, status, title_ar, content_ar, content, updated_at)
  VALUES (90, 'team', 'page', 'published', 'الفريق', '${picture('A')}', '${picture('F', PORTAL)}', now());`;

it('stored lessons get their teacher’s pictures and pages an admin’s, and nothing else changes', async () => {
  const place = { dataDir: newPath(), databaseUrl: process.env.TEST_DATABASE_URL ? await ownedDatabase() : null };
  await migrated(place, RELEASED_MIGRATIONS, (dataSource) => dataSource.query(OLD_ROWS));

  await migrated(place, schema.migrations, async (dataSource) => {
    const rows = async (sql) => (await dataSource.query(sql)).map(Object.values);
    expect(
      await rows('SELECT left(code, 1), purpose, subject_id FROM file_uses JOIN files ON id = file_id ORDER BY 1'),
    ).toEqual([
      ['A', 'lesson_picture', 1],
      ['B', 'lesson_picture', 1],
      ['C', 'lesson_picture', 1],
      ['F', 'page_picture', 90],
    ]);
    expect(await rows('SELECT content FROM lessons ORDER BY id')).toEqual([[lessonText('')], [null]]);
    expect(await rows('SELECT content_ar, content FROM content_items WHERE id = 90')).toEqual([
      [picture('A'), picture('F')],
    ]);
    expect(await rows('SELECT description_ar, markdown_ar FROM courses')).toEqual([[`2*3*4 ${picture('A')}`, null]]);
    expect(await rows('SELECT id FROM files WHERE idle_since IS NOT NULL')).toEqual([]);
  });
}, 120_000);
