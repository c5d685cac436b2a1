import { ForwardMigration } from '../platform/database/forward-migration';

export class QuizMarksAndRegrades1798600700000 extends ForwardMigration {
  readonly sql = `
    ALTER TABLE "quizzes" ADD "deleted_at" TIMESTAMP WITH TIME ZONE;
    ALTER TABLE "quiz_attempts"
      ALTER "earned_points" TYPE double precision,
      ADD "has_expired" boolean NOT NULL DEFAULT false,
      DROP CONSTRAINT "quiz_attempts_quiz_id_fkey";
    ALTER TABLE "quiz_attempts" ADD CONSTRAINT "quiz_attempts_quiz_id_fkey"
      FOREIGN KEY ("quiz_id") REFERENCES "quizzes"("id") ON DELETE RESTRICT;
    ALTER TABLE "quiz_answers"
      ALTER "earned_points" TYPE double precision,
      ADD "is_marked_by_teacher" boolean NOT NULL DEFAULT false;
    CREATE TABLE "quiz_regrades" (
      "quiz_id" integer NOT NULL,
      "questions" jsonb NOT NULL,
      "after_attempt_id" integer NOT NULL,
      "last_attempt_id" integer NOT NULL,
      CONSTRAINT "quiz_regrades_pkey" PRIMARY KEY ("quiz_id")
    );
    ALTER TABLE "quiz_regrades" ADD CONSTRAINT "quiz_regrades_quiz_id_fkey"
      FOREIGN KEY ("quiz_id") REFERENCES "quizzes"("id") ON DELETE CASCADE;
    UPDATE "quiz_answers" SET "is_marked_by_teacher" = true
    WHERE "question" ->> 'type' = 'essay' AND "text" IS NOT NULL AND "earned_points" IS NOT NULL;
  `;
}
