import { ForwardMigration } from '../platform/database/forward-migration';
import { keep } from './kept-totals';

const wordsIn = (text: string): string =>
  `SELECT DISTINCT word FROM unnest(string_to_array(${text}, ' ')) word WHERE word <> ''`;

const VOCABULARY = keep({
  name: 'course_vocabulary',
  keys: { word: 'text' },
  sums: ['courses'],
  indexes: ['USING hash (word)', 'USING gin (word gin_trgm_ops) WITH (fastupdate = off)'],
  sources: { course_texts: (rows) => `SELECT word, 1 FROM ${rows}, LATERAL (${wordsIn('search_text')}) words` },
});

/**
 * An index of the words of each course. The trigram index leaves `courses`, where each enrolment would rewrite it now
 * that the number of students is indexed too.
 */
export class CourseWords1798230000001 extends ForwardMigration {
  readonly sql = `
    DROP INDEX courses_search_text_trgm_idx;

    -- An index entry has a greatest size, and a word does not.
    CREATE FUNCTION word_key(word text) RETURNS text LANGUAGE sql IMMUTABLE
      AS 'SELECT CASE WHEN octet_length(word) > 200 THEN md5(word) ELSE word END';

    CREATE TABLE course_texts (course_id int PRIMARY KEY, search_text text NOT NULL);
    CREATE TABLE course_words (word text COLLATE "C" NOT NULL, course_id int NOT NULL, PRIMARY KEY (word, course_id));

    CREATE FUNCTION keep_course_words() RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN
      IF TG_OP <> 'INSERT' THEN
        DELETE FROM course_texts WHERE course_id = OLD.id;
        DELETE FROM course_words
        WHERE course_id = OLD.id AND word = ANY(ARRAY(SELECT word_key(word) FROM (${wordsIn('OLD.search_text')}) words));
      END IF;
      IF TG_OP <> 'DELETE' THEN
        INSERT INTO course_texts VALUES (NEW.id, NEW.search_text);
        INSERT INTO course_words SELECT DISTINCT word_key(word), NEW.id FROM (${wordsIn('NEW.search_text')}) words;
      END IF;
      RETURN NULL;
    END $$;
    CREATE TRIGGER course_words AFTER INSERT OR DELETE ON courses FOR EACH ROW EXECUTE FUNCTION keep_course_words();
    CREATE TRIGGER course_words_on_update AFTER UPDATE OF search_text ON courses
      FOR EACH ROW WHEN (OLD.search_text <> NEW.search_text) EXECUTE FUNCTION keep_course_words();

    CREATE FUNCTION recount_course_words() RETURNS void LANGUAGE plpgsql AS $$
    BEGIN
      LOCK courses IN SHARE MODE;
      DELETE FROM course_texts;
      DELETE FROM course_words;
      INSERT INTO course_texts SELECT id, search_text FROM courses;
      INSERT INTO course_words
      SELECT DISTINCT word_key(word), id FROM courses, LATERAL (${wordsIn('search_text')}) words ORDER BY 1, 2;
    END $$;
    SELECT recount_course_words();
    ANALYZE course_texts, course_words;
    ${VOCABULARY}

    CREATE FUNCTION recount_totals() RETURNS void LANGUAGE plpgsql AS $$
    BEGIN
      PERFORM recount_row_counts(), recount_course_counts(), recount_teacher_totals(), recount_site_hours(),
        recount_ledger_hours(), recount_course_hours(), recount_course_words();
      PERFORM recount_course_vocabulary();
    END $$;
  `;
}
