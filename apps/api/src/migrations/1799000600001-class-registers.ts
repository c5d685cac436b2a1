import { ForwardMigration } from '../platform/database/forward-migration';

export class ClassRegisters1799000600001 extends ForwardMigration {
  readonly sql = `
    ALTER TABLE "announcements" ADD "intake_id" integer;
    ALTER TABLE "announcements" ADD "intake_name" text;

    ALTER TABLE "live_sessions" ADD "intake_id" integer;
    ALTER TABLE "live_sessions" ADD "held_seconds" double precision NOT NULL DEFAULT '0';
    ALTER TABLE "live_sessions" ADD "is_settled" boolean NOT NULL DEFAULT false;
    ALTER TABLE "live_sessions" ADD CONSTRAINT "live_sessions_intake_id_fkey"
      FOREIGN KEY ("intake_id") REFERENCES "intakes"("id") ON DELETE CASCADE;
    CREATE INDEX "live_sessions_intake_id_idx" ON "live_sessions" ("intake_id");
    CREATE INDEX "live_sessions_starts_at_idx" ON "live_sessions" ("starts_at") WHERE NOT is_settled AND cancelled_at IS NULL;
    ALTER TABLE "live_attendance" ADD "class_seconds" double precision NOT NULL DEFAULT '0';
    CREATE TABLE "register_entries" (
      "session_id" integer NOT NULL,
      "user_id" integer NOT NULL,
      "is_present" boolean NOT NULL,
      "is_marked" boolean NOT NULL,
      CONSTRAINT "register_entries_pkey" PRIMARY KEY ("session_id", "user_id")
    );
    CREATE INDEX "register_entries_user_id_idx" ON "register_entries" ("user_id");
    ALTER TABLE "register_entries" ADD CONSTRAINT "register_entries_session_id_fkey"
      FOREIGN KEY ("session_id") REFERENCES "live_sessions"("id") ON DELETE CASCADE;
    ALTER TABLE "register_entries" ADD CONSTRAINT "register_entries_user_id_fkey"
      FOREIGN KEY ("user_id") REFERENCES "users"("id") ON DELETE RESTRICT;

    -- A teacher's arrival was never stored, so an earlier class is taken to have begun on time. A student who came
    -- early is taken to have waited until then.
    UPDATE live_sessions SET
      held_seconds = greatest(0, extract(epoch FROM
        coalesce(completed_at, host_seen_at, least(now(), starts_at + make_interval(mins => minutes))) - starts_at)),
      is_settled = completed_at IS NOT NULL
        OR greatest(starts_at + make_interval(mins => minutes), host_seen_at + INTERVAL '5 minutes') < now()
    WHERE cancelled_at IS NULL AND id IN (SELECT session_id FROM live_attendance);
    UPDATE live_sessions SET is_settled = true WHERE held_seconds = 0 AND starts_at < now() - INTERVAL '1 day';
    UPDATE live_attendance
    SET class_seconds = least(held_seconds, greatest(0, seconds - greatest(0, extract(epoch FROM starts_at - joined_at))))
    FROM live_sessions WHERE live_sessions.id = session_id;
    INSERT INTO register_entries (session_id, user_id, is_present, is_marked)
    SELECT session_id, user_id, true, false FROM live_attendance JOIN live_sessions ON live_sessions.id = session_id
    WHERE is_settled AND class_seconds > 0 AND class_seconds * 2 >= held_seconds;

    -- An intake's class is something to sell only while a buyer can still join that intake.
    CREATE OR REPLACE FUNCTION keep_classes_end() RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN
      -- First, so that the next statement sees a class that was being saved at the same moment.
      PERFORM 1 FROM courses WHERE id = NEW.course_id FOR NO KEY UPDATE;
      UPDATE courses SET classes_end_at = (
        SELECT max(least(coalesce(completed_at, class.starts_at + make_interval(mins => minutes)), enrollment_closes_at))
        FROM live_sessions AS class LEFT JOIN intakes ON intakes.id = class.intake_id
        WHERE class.course_id = NEW.course_id AND cancelled_at IS NULL
      ) WHERE id = NEW.course_id;
      RETURN NULL;
    END $$;
    CREATE TRIGGER intakes_keep_classes_end AFTER UPDATE OF enrollment_closes_at ON intakes
    FOR EACH ROW EXECUTE FUNCTION keep_classes_end();
  `;
}
