import { ForwardMigration } from '../platform/database/forward-migration';

export class CourseStaff1799000800001 extends ForwardMigration {
  readonly sql = `
    CREATE INDEX "courses_co_teachers_idx" ON "courses" USING gin ("co_teacher_ids");
    CREATE INDEX "courses_assistants_idx" ON "courses" USING gin ("assistant_ids");
    ALTER TABLE "courses" ADD CONSTRAINT "courses_one_role_each" CHECK (NOT "co_teacher_ids" && "assistant_ids" AND "teacher_id" <> ALL ("co_teacher_ids" || "assistant_ids"));
    ALTER TABLE "users" ADD "is_assistant" boolean NOT NULL DEFAULT false;
    ALTER TABLE "messages" ADD "is_shared" boolean NOT NULL DEFAULT false;
    CREATE INDEX "messages_shared_idx" ON "messages" ("course_id", "id") WHERE is_shared;
  `;
}
