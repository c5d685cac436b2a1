import { ForwardMigration } from '../platform/database/forward-migration';

export class LastingWork1798600100003 extends ForwardMigration {
  readonly sql = `
    ALTER TABLE "lesson_posts" ADD "is_removed" boolean NOT NULL DEFAULT false,
      DROP CONSTRAINT "lesson_posts_question_id_fkey", ADD CONSTRAINT "lesson_posts_question_id_fkey"
      FOREIGN KEY ("question_id") REFERENCES "lesson_posts"("id") ON DELETE RESTRICT;
    ALTER TABLE "files" ADD "is_retired" boolean NOT NULL DEFAULT false;
    ALTER TABLE "certificates" ADD "former_names" jsonb NOT NULL DEFAULT '[]';
  `;
}
