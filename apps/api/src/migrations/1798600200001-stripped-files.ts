import { ForwardMigration } from '../platform/database/forward-migration';

/** Videos and attachments were stored as they came. A job now goes through them. */
export class StrippedFiles1798600200001 extends ForwardMigration {
  readonly sql = `
    ALTER TABLE "files" ADD "parts_key" text, ADD "is_stripped" boolean NOT NULL DEFAULT false;
    UPDATE files SET is_stripped = true
    WHERE kind <> 'video' AND NOT (kind = 'attachment' AND mime_type LIKE 'image/%');
    CREATE INDEX "files_id_idx" ON "files" ("id") WHERE NOT is_stripped;
  `;
}
