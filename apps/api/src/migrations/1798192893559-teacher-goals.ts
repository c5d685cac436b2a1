import { ForwardMigration } from '../platform/database/forward-migration';

export class TeacherGoals1798192893559 extends ForwardMigration {
  readonly sql = `
    CREATE TABLE "teacher_goals" (
      "user_id" integer NOT NULL,
      "students" integer,
      "courses" integer,
      "earnings" integer,
      CONSTRAINT "teacher_goals_pkey" PRIMARY KEY ("user_id")
    );
    ALTER TABLE "teacher_goals" ADD CONSTRAINT "teacher_goals_user_id_fkey"
      FOREIGN KEY ("user_id") REFERENCES "users"("id") ON DELETE RESTRICT;
  `;
}
