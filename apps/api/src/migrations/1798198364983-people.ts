import { ForwardMigration } from '../platform/database/forward-migration';

export class People1798198364983 extends ForwardMigration {
  readonly sql = `
    ALTER TABLE "users" ADD "phone" text;
    ALTER TABLE "users" ADD "is_invited" boolean NOT NULL DEFAULT false;
    CREATE INDEX "users_created_at_id_idx" ON "users" ("created_at", "id");
    CREATE INDEX "users_first_name_last_name_id_idx" ON "users" ("first_name", "last_name", "id");
    CREATE INDEX "users_phone_idx" ON "users" ("phone") WHERE phone IS NOT NULL;
  `;
}
