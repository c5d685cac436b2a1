import { ForwardMigration } from '../platform/database/forward-migration';

export class IdlePictures1798900200001 extends ForwardMigration {
  readonly sql = `ALTER TABLE "files" ADD "idle_since" TIMESTAMP WITH TIME ZONE`;
}
