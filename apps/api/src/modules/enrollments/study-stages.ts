import type { StudyStage } from '@mirqat/domain';
import { expressionBuilder, type Expression, type SqlBool } from 'kysely';
import type { Tables } from '../../platform';

const eb = expressionBuilder<Tables, 'enrollments'>();

// A hidden lesson can put progress at 100 while the course is still unfinished.
const completed = eb.and([eb('enrollments.progress', '=', eb.lit(100)), eb('enrollments.completedAt', 'is not', null)]);

/** Conditions for a query over `enrollments`, by how far the student is. */
export const AT_STAGE: Record<StudyStage, Expression<SqlBool>> = {
  'in-progress': eb.and([eb('enrollments.progress', '>', eb.lit(0)), eb.not(completed)]),
  completed,
};
