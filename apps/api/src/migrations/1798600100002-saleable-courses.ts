import { ForwardMigration } from '../platform/database/forward-migration';

const classesEndOf = (courseId: string): string => `(
  SELECT max(coalesce(completed_at, starts_at + make_interval(mins => minutes))) FROM live_sessions
  WHERE course_id = ${courseId} AND cancelled_at IS NULL)`;

export class SaleableCourses1798600100002 extends ForwardMigration {
  readonly sql = `
    ALTER TABLE "courses" ADD "classes_end_at" TIMESTAMP WITH TIME ZONE;
    UPDATE courses SET classes_end_at = ${classesEndOf('courses.id')} WHERE id IN (SELECT course_id FROM live_sessions);
    CREATE FUNCTION keep_classes_end() RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN
      -- First, so that the next statement sees a class that was being saved at the same moment.
      PERFORM 1 FROM courses WHERE id = NEW.course_id FOR NO KEY UPDATE;
      UPDATE courses SET classes_end_at = ${classesEndOf('NEW.course_id')} WHERE id = NEW.course_id;
      RETURN NULL;
    END $$;
    CREATE TRIGGER live_sessions_keep_classes_end
    AFTER INSERT OR UPDATE OF starts_at, minutes, completed_at, cancelled_at ON live_sessions
    FOR EACH ROW EXECUTE FUNCTION keep_classes_end();

    -- No card could pay these. They rise to the least that one can, since making them free could not be undone.
    INSERT INTO audit_entries (action, subject_type, subject_id, details, created_at)
    SELECT 'course.price_changed', 'course', id,
      jsonb_build_object('previousPrice', price, 'price', 100, 'originalPrice', original_price), now()
    FROM courses WHERE price BETWEEN 1 AND 99 ORDER BY id;
    UPDATE courses SET price = 100 WHERE price BETWEEN 1 AND 99;
    ALTER TABLE "courses" ADD CONSTRAINT "courses_price_1d5ea3" CHECK ("price" = 0 OR "price" >= 100);
  `;
}
