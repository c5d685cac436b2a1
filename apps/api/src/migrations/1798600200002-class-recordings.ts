import { ForwardMigration } from '../platform/database/forward-migration';

/**
 * Each part of a recording was a lesson. Those lessons stay, with their students' notes and progress, and their parts
 * now play with the class too. A part that students could not see as it was recorded stays hidden from them.
 */
export class ClassRecordings1798600200002 extends ForwardMigration {
  readonly sql = `
    ALTER TABLE "live_sessions" ADD "is_becoming_lesson" boolean NOT NULL DEFAULT false;
    ALTER TABLE "live_recordings" RENAME "was_shown" TO "is_announced";
    ALTER TABLE "live_recordings" ADD "is_stored" boolean NOT NULL DEFAULT false,
      ADD "is_hidden" boolean NOT NULL DEFAULT false;
    CREATE INDEX "live_recordings_id_idx" ON "live_recordings" ("id") WHERE NOT is_announced AND NOT is_hidden;

    UPDATE live_recordings part SET is_stored = lesson_id IS NOT NULL, is_hidden =
      (is_closed AND touched_at < starts_at) OR cancelled_at IS NOT NULL OR (lesson_id IS NOT NULL AND NOT EXISTS (
        SELECT 1 FROM lessons JOIN files ON files.id IN (video_file_id, next_video_file_id)
        WHERE lessons.id = lesson_id AND files.code = part.code AND (is_published OR NOT is_announced)))
    FROM live_sessions WHERE live_sessions.id = session_id;

    INSERT INTO file_uses (file_id, purpose, subject_id)
    SELECT files.id, 'live_recording', course_id
    FROM live_recordings JOIN files USING (code) JOIN live_sessions ON live_sessions.id = session_id WHERE is_stored;
  `;
}
