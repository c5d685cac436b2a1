import { expressionBuilder, type AliasedExpression, type Expression } from 'kysely';
import type { Tables } from '../../platform';

/** For a person's copy of their data: the title of the course that a row belongs to. */
export function exportedCourse(courseId: Expression<number | null>): AliasedExpression<string | null, 'course'> {
  return expressionBuilder<Tables>()
    .selectFrom('courses as titled')
    .select((eb) => eb.fn.coalesce('titled.titleAr', 'titled.title').as('title'))
    .where('titled.id', '=', courseId)
    .$asScalar()
    .as('course');
}
