import { ForwardMigration } from '../platform/database/forward-migration';

/** With these in each order's index, the catalogue skips to its page without reading a course. */
const FILTERS = 'INCLUDE (status, category_id, level, price)';

export class ListIndexes1798230000002 extends ForwardMigration {
  readonly sql = `
    CREATE INDEX courses_newest_idx ON courses (created_at DESC, id DESC) ${FILTERS};
    CREATE INDEX courses_popular_idx ON courses (enrollment_count DESC, id DESC) ${FILTERS};
    CREATE INDEX courses_rating_idx ON courses (rating DESC NULLS LAST, id DESC) ${FILTERS};
    CREATE INDEX courses_price_low_idx ON courses (price, id DESC) INCLUDE (status, category_id, level);
    CREATE INDEX courses_price_high_idx ON courses (price DESC, id DESC) INCLUDE (status, category_id, level);
    CREATE INDEX courses_featured_idx ON courses
      (featured_rank, ((coalesce(rating, 0) * review_count + 3.5 * 5) / (review_count + 5)) DESC, enrollment_count DESC, id DESC)
      WHERE status = 'published';
    CREATE INDEX service_requests_queue_idx ON service_requests (
      (CAST(status IN ('completed', 'cancelled') AS int)), array_position(ARRAY['high', 'medium', 'low'], priority),
      (CASE WHEN quote_status = 'paid' THEN quote_day ELSE deadline END), id DESC);

    CREATE INDEX "enrollments_enrolled_at_idx" ON "enrollments" ("enrolled_at");
    CREATE INDEX "enrollments_completed_at_idx" ON "enrollments" ("completed_at") WHERE completed_at IS NOT NULL;
    CREATE INDEX "orders_created_at_id_idx" ON "orders" ("created_at", "id");
    CREATE INDEX "orders_course_id_created_at_idx" ON "orders" ("course_id", "created_at");
    CREATE INDEX "orders_flagged_idx" ON "orders" ("created_at") WHERE flag IS NOT NULL AND paid_at IS NULL;
    CREATE INDEX "orders_refund_requested_idx" ON "orders" ("created_at")
      WHERE refund_requested_at IS NOT NULL AND refund_rejection IS NULL AND refunded_amount = 0;
    CREATE INDEX "documents_number_idx" ON "documents" ("number");
    CREATE INDEX "emails_status_id_idx" ON "emails" ("status", "id");
    CREATE INDEX "users_suspended_at_idx" ON "users" ("suspended_at") WHERE suspended_at IS NOT NULL AND deleted_at IS NULL;
    CREATE INDEX "users_is_invited_idx" ON "users" ("is_invited") WHERE is_invited;
    CREATE INDEX "users_role_first_name_last_name_id_idx" ON "users" ("role", "first_name", "last_name", "id");
    CREATE INDEX "teacher_applications_decided_at_idx" ON "teacher_applications" ("decided_at");
    CREATE INDEX "teacher_applications_created_at_id_idx" ON "teacher_applications" ("created_at", "id");
    CREATE INDEX "teacher_profiles_featured_rank_idx" ON "teacher_profiles" ("featured_rank") WHERE featured_rank IS NOT NULL;
  `;
}
