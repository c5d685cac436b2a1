import { ForwardMigration } from '../platform/database/forward-migration';

/** What stands before an address in Markdown. */
const LEAD = String.raw`\][(:]\s*<?`;
const ORIGIN = String.raw`https?://[^/\s]+`;

const picturesIn = (text: string): string => `
  CROSS JOIN regexp_matches(${text}, '${LEAD}(?:${ORIGIN})?/api/files/([0-9A-Z]+)', 'g') address
  JOIN files ON files.code = address[1] AND files.kind = 'image' AND NOT files.is_retired`;

const dropOrigins = (table: string, column: string, purpose: string): string => `
  UPDATE ${table} SET ${column} = regexp_replace(${column}, '(${LEAD})${ORIGIN}(/api/files/(?:' || codes || '))', '\\1\\2', 'g')
  FROM (SELECT subject_id, string_agg(code, '|') AS codes FROM file_uses JOIN files ON files.id = file_id
        WHERE purpose = '${purpose}' GROUP BY subject_id) tied
  WHERE ${table}.id = subject_id AND ${column} ~ '${ORIGIN}/api/files/';`;

/**
 * Ties each stored lesson and page to the pictures in its text, so that its readers can open them. Only the files of
 * the course's teacher, or of an admin for a page, are tied: an address of anyone else's file must not open it. A link
 * that was copied from the portal loses its origin, because a student is not signed in there.
 */
export class StoredPictures1798900200003 extends ForwardMigration {
  readonly sql = `
    INSERT INTO file_uses (file_id, purpose, subject_id)
    SELECT files.id, 'lesson_picture', lessons.id
    FROM lessons JOIN courses ON courses.id = lessons.course_id ${picturesIn('lessons.content')}
    WHERE lessons.content LIKE '%/api/files/%' AND files.owner_id = courses.teacher_id
    ON CONFLICT DO NOTHING;

    INSERT INTO file_uses (file_id, purpose, subject_id)
    SELECT files.id, 'page_picture', page.id
    FROM content_items page ${picturesIn(`concat_ws(' ', page.content_ar, page.content)`)}
    JOIN users ON users.id = files.owner_id AND users.role = 'admin'
    ON CONFLICT DO NOTHING;

    ${dropOrigins('lessons', 'content', 'lesson_picture')}
    ${dropOrigins('content_items', 'content_ar', 'page_picture')}
    ${dropOrigins('content_items', 'content', 'page_picture')}
  `;
}
