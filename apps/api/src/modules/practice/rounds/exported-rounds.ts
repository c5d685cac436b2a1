import type { SelectExpression } from 'kysely';
import { jsonArrayFrom } from 'kysely/helpers/postgres';
import type { ColumnsOf, Tables } from '../../../platform';
import { exportedCourse } from '../../courses';
import { isBeingAsked } from '../../quizzes';

/**
 * What a person's copy of their data holds of a round: the questions that they answered, without keys. A mark gives the
 * key away too, so it is left out where the question has since been reserved for exams, or is in their open attempt.
 */
export function exportedRound(eb: ColumnsOf<'practiceRounds'>): SelectExpression<Tables, 'practiceRounds'>[] {
  const answers = eb
    .selectFrom('practiceAnswers')
    .select((answer) => {
      const reserved = answer
        .selectFrom('bankQuestions')
        .select('bankQuestions.id')
        .whereRef('bankQuestions.id', '=', 'practiceAnswers.bankQuestionId')
        .where('use', '=', 'exam');
      const beingAsked = isBeingAsked(
        answer.ref('practiceRounds.userId'),
        answer.ref('practiceAnswers.bankQuestionId'),
      );
      return [
        answer.ref('question', '->').key('question').as('question'),
        'words as answer',
        'answeredAt',
        answer.ref('question', '->').key('points').as('points'),
        answer
          .case()
          .when(answer.not(answer.or([answer.exists(reserved), beingAsked])))
          .then(answer.ref('earnedPoints'))
          .end()
          .as('earnedPoints'),
      ];
    })
    .whereRef('roundId', '=', 'practiceRounds.id')
    .where('answeredAt', 'is not', null)
    .orderBy('practiceAnswers.id');
  return [exportedCourse(eb.ref('courseId')), 'skill', 'startedAt', jsonArrayFrom(answers).as('answers')];
}
