import { expressionBuilder } from 'kysely';
import type { Tables } from '../../../platform';

const SUMS = ['courses', 'enrollments', 'reviews', 'stars'] as const;

/** One row for each teacher, with the totals of their listed courses. Teacher 0 is the platform. */
export const TEACHER_TOTALS = expressionBuilder<Tables>()
  .selectFrom('teacherTotals')
  .select('teacherId')
  // PostgreSQL adds integers faster than bigints.
  .select((eb) => SUMS.map((column) => eb.fn.sum<number>(eb.cast(column, 'integer')).as(column)))
  .groupBy('teacherId')
  .as('kept');
