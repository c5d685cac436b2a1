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

/** The same for a row that belongs to a lesson: the lesson's title and its course's. A deleted lesson still has its title. */
export function exportedLesson(
  lessonId: Expression<number | null>,
): [AliasedExpression<string | null, 'lesson'>, AliasedExpression<string | null, 'course'>] {
  const lesson = expressionBuilder<Tables>().selectFrom('lessons as studied').where('studied.id', '=', lessonId);
  return [
    lesson
      .select((eb) => eb.fn.coalesce('studied.titleAr', 'studied.title').as('title'))
      .$asScalar()
      .as('lesson'),
    exportedCourse(lesson.select('studied.courseId').$asScalar()),
  ];
}
