import { ForwardMigration } from '../platform/database/forward-migration';

/**
 * Work that is already sold gets the rate of its sale from the audit log, which holds every change of that setting.
 * Work completed in the last five days can be reopened, unless its share may have been paid out.
 */
export class ServiceRateAndAcceptance1798600400001 extends ForwardMigration {
  readonly sql = `
    ALTER TABLE "service_requests" ADD "is_accepted" boolean NOT NULL DEFAULT false;
    ALTER TABLE "service_requests" ADD "revisable_until" TIMESTAMP WITH TIME ZONE;
    ALTER TABLE "service_requests" ADD "reopenings" integer NOT NULL DEFAULT '0';
    ALTER TABLE "service_requests" ADD "teacher_percent" integer;

    WITH changes AS MATERIALIZED (
      SELECT id, created_at, (details ->> 'teacherSharePercent')::int AS percent FROM audit_entries
      WHERE action = 'settings.updated' AND details ->> 'teacherSharePercent' IS NOT NULL)
    UPDATE service_requests request SET teacher_percent = coalesce(
      (SELECT sale.teacher_percent WHERE sale.teacher_id IS NOT NULL),
      (SELECT percent FROM changes WHERE created_at <= sale.created_at ORDER BY id DESC LIMIT 1),
      (SELECT (value #>> '{}')::int FROM settings WHERE key = 'teacherSharePercent' AND NOT EXISTS (SELECT FROM changes)),
      70)
    FROM orders sale
    WHERE sale.subject_type = 'quote' AND sale.subject_id = request.id
      AND (sale.id = request.paid_order_id OR request.paid_order_id IS NULL AND sale.status = 'pending');

    UPDATE service_requests request SET revisable_until = interval '120 hours' +
      (SELECT max(created_at) FROM request_events WHERE request_id = request.id AND kind = 'completed')
    WHERE status = 'completed' AND NOT EXISTS (
      SELECT FROM orders WHERE id = request.paid_order_id AND teacher_id IS NOT NULL AND refundable_until <= now());

    ALTER TABLE "service_requests" ADD CONSTRAINT "service_requests_teacher_percent_9be2d1"
      CHECK ("teacher_percent" IS NOT NULL OR "paid_order_id" IS NULL);
    ALTER TABLE "service_requests" ADD CONSTRAINT "service_requests_status_8539e8"
      CHECK ("status" = 'completed' OR ("revisable_until" IS NULL AND NOT "is_accepted"));
    ALTER TABLE "request_events" DROP CONSTRAINT "request_events_kind_d199b9";
    ALTER TABLE "request_events" ADD CONSTRAINT "request_events_kind_053130" CHECK ("kind" IN ('ordered', 'message', 'note',
      'replied', 'assigned', 'unassigned', 'quoted', 'declined', 'paid', 'refunded', 'delivered', 'revision', 'accepted',
      'rated', 'pending', 'in_progress', 'completed', 'cancelled'));
  `;
}
