import { ForwardMigration } from '../platform/database/forward-migration';

export class FileFingerprints1798196700000 extends ForwardMigration {
  readonly sql = `ALTER TABLE "files" ADD "fingerprint" text;`;
}
