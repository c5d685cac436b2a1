import { ForwardMigration } from '../platform/database/forward-migration';

export class LessonPdfs1799000300002 extends ForwardMigration {
  readonly sql = `ALTER TABLE "lessons" ADD "pdf" jsonb;`;
}
