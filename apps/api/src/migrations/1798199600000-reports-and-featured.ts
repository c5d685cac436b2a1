import { ForwardMigration } from '../platform/database/forward-migration';

export class ReportsAndFeatured1798199600000 extends ForwardMigration {
  readonly sql = `
    CREATE TABLE "active_days" (
      "user_id" integer NOT NULL,
      "day" date NOT NULL,
      CONSTRAINT "active_days_pkey" PRIMARY KEY ("user_id", "day")
    );
    CREATE INDEX "active_days_day_user_id_idx" ON "active_days" ("day", "user_id");
    ALTER TABLE "teacher_profiles" ADD "featured_rank" integer;
    ALTER TABLE "courses" ADD "featured_rank" integer;
    CREATE INDEX "audit_entries_created_at_id_idx" ON "audit_entries" ("created_at", "id");
    ALTER TABLE "active_days" ADD CONSTRAINT "active_days_user_id_fkey"
      FOREIGN KEY ("user_id") REFERENCES "users"("id") ON DELETE RESTRICT;

    -- What is already known of who was here, by the days of the default zone.
    INSERT INTO active_days (user_id, day)
      SELECT user_id, day FROM study_days
      UNION SELECT user_id, (moment AT TIME ZONE 'Asia/Riyadh')::date
            FROM sign_ins, unnest(ARRAY[created_at, last_seen_at]) AS moment;
  `;
}
