import { ForwardMigration } from '../platform/database/forward-migration';

export class Sounds1799000300001 extends ForwardMigration {
  readonly sql = `
    ALTER TABLE "files" DROP CONSTRAINT "files_kind_1f62d8";
    ALTER TABLE "files" ADD CONSTRAINT "files_kind_24af9d" CHECK ("kind" IN ('video', 'image', 'document', 'cv', 'caption', 'attachment', 'audio'));
  `;
}
