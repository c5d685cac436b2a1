import { ForwardMigration } from '../platform/database/forward-migration';

const keptBy = (table: string): string => `
    ALTER TABLE "${table}" DROP CONSTRAINT "${table}_lesson_id_fkey", ADD CONSTRAINT "${table}_lesson_id_fkey"
      FOREIGN KEY ("lesson_id") REFERENCES "lessons"("id") ON DELETE RESTRICT;`;

export class LastingLessons1798600100001 extends ForwardMigration {
  readonly sql = `
    ALTER TABLE "courses" ADD "curriculum_version" integer NOT NULL DEFAULT '0';
    ALTER TABLE "enrollments" ADD "counted_version" integer NOT NULL DEFAULT '0';
    CREATE INDEX "enrollments_course_id_id_idx" ON "enrollments" ("course_id", "id");
    ALTER TABLE "lessons" ADD "video_version" integer NOT NULL DEFAULT '0',
      ADD "is_required" boolean NOT NULL DEFAULT true, ADD "deleted_at" TIMESTAMP WITH TIME ZONE;
    ALTER TABLE "lesson_progress" ADD "video_version" integer NOT NULL DEFAULT '0';
    ${keptBy('lesson_notes')}
    ${keptBy('lesson_posts')}

    -- Nothing recorded that a hidden lesson was once published, except that a student has opened it.
    UPDATE lessons SET is_required = false FROM courses
    WHERE courses.id = lessons.course_id AND NOT is_published AND (status = 'archived' OR NOT EXISTS (
      SELECT 1 FROM lesson_progress JOIN enrollments USING (user_id)
      WHERE lesson_id = lessons.id AND enrollments.course_id = lessons.course_id));
  `;
}
