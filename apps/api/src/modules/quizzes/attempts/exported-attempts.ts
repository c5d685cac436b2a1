import type { SelectExpression } from 'kysely';
import { jsonArrayFrom } from 'kysely/helpers/postgres';
import type { ColumnsOf, Tables } from '../../../platform';
import { answerText, isBeingAsked } from '../answer-expressions';

/**
 * What a person's copy of their data holds of an attempt. It leaves out the questions' keys, or asking for a copy would
 * be a way to read them. A mark or feedback can give the key away too, so they are left out while an open attempt is of
 * that quiz or asks that question, and marks also where the teacher shows only the score. So are the later sections of
 * an open attempt, until they are answered.
 */
export function exportedAttempt(eb: ColumnsOf<'quizAttempts'>): SelectExpression<Tables, 'quizAttempts'>[] {
  const openAttempt = eb
    .selectFrom('quizAttempts as sitting')
    .select('sitting.id')
    .whereRef('sitting.quizId', '=', 'quizAttempts.quizId')
    .whereRef('sitting.userId', '=', 'quizAttempts.userId')
    .where('sitting.status', '=', 'open');
  const showsOnlyScore = eb
    .selectFrom('quizzes')
    .select('quizzes.id')
    .whereRef('quizzes.id', '=', 'quizAttempts.quizId')
    .where('keysShown', 'in', ['date', 'never']);
  const answers = eb
    .selectFrom('quizAnswers')
    .select((answer) => {
      const isSitting = answer.or([
        answer.exists(openAttempt),
        isBeingAsked(answer.ref('quizAttempts.userId'), answer.ref('quizAnswers.bankQuestionId')),
      ]);
      const hidesMark = isSitting.or(answer.exists(showsOnlyScore));
      return [
        answer.ref('question', '->').key('question').as('question'),
        answer.case().when(answer.not(isSitting)).then(answer.ref('feedback')).end().as('feedback'),
        'isFlagged',
        'isMarkedByTeacher',
        answer.ref('question', '->').key('points').as('points'),
        answer.case().when(answer.not(hidesMark)).then(answer.ref('quizAnswers.earnedPoints')).end().as('earnedPoints'),
        answerText(answer).as('answer'),
      ];
    })
    .whereRef('attemptId', '=', 'quizAttempts.id')
    .where((answer) =>
      answer.or([
        answer('quizAttempts.status', '<>', 'open'),
        answer('section', '=', 0),
        answer(answerText(answer), 'is not', null),
      ]),
    )
    .orderBy('position');
  return [
    eb.selectFrom('quizzes').select('title').whereRef('quizzes.id', '=', 'quizAttempts.quizId').as('quiz'),
    'number',
    'status',
    'startedAt',
    'deadline',
    'extraMinutes',
    'submittedAt',
    'earnedPoints',
    'totalPoints',
    'passingScore',
    'passed',
    'hasExpired',
    jsonArrayFrom(answers).as('answers'),
  ];
}
