import { ForwardMigration } from '../platform/database/forward-migration';

export class RevisionsAndAssignees1798206800000 extends ForwardMigration {
  readonly sql = `
    ALTER TABLE "service_requests" ADD "is_revising" boolean NOT NULL DEFAULT false;
    UPDATE service_requests SET is_delivered = true WHERE status = 'completed' AND quote_status = 'paid';
    UPDATE service_requests SET is_revising = true
      WHERE NOT is_delivered AND id IN (SELECT request_id FROM request_events WHERE kind = 'revision');
    ALTER TABLE "service_requests" ADD CONSTRAINT "service_requests_is_delivered_20a0f1"
      CHECK ("is_delivered" OR "status" <> 'completed' OR "quote_status" IS DISTINCT FROM 'paid');
    ALTER TABLE "request_events" ADD "teacher_id" integer;
    CREATE INDEX "request_events_teacher_id_idx" ON "request_events" ("teacher_id");
    ALTER TABLE "request_events" ADD CONSTRAINT "request_events_teacher_id_fkey"
      FOREIGN KEY ("teacher_id") REFERENCES "users"("id") ON DELETE RESTRICT;
  `;
}
