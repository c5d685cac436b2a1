import type { SelectExpression } from 'kysely';
import { jsonArrayFrom } from 'kysely/helpers/postgres';
import type { ColumnsOf, Tables } from '../../platform';
import { answerText } from './answer-expressions';

/**
 * What a person's copy of their data holds of an attempt. It leaves out the questions' keys, or asking for a copy would
 * be a way to read them. A mark gives the key away too, so marks are left out while an attempt at that quiz is open.
 */
export function exportedAttempt(eb: ColumnsOf<'quizAttempts'>): SelectExpression<Tables, 'quizAttempts'>[] {
  const openAttempt = eb
    .selectFrom('quizAttempts as sitting')
    .select('sitting.id')
    .whereRef('sitting.quizId', '=', 'quizAttempts.quizId')
    .whereRef('sitting.userId', '=', 'quizAttempts.userId')
    .where('sitting.status', '=', 'open');
  const answers = eb
    .selectFrom('quizAnswers')
    .select((answer) => [
      answer.ref('question', '->').key('question').as('question'),
      'feedback',
      'isMarkedByTeacher',
      answer.ref('question', '->').key('points').as('points'),
      answer
        .case()
        .when(eb.not(eb.exists(openAttempt)))
        .then(answer.ref('quizAnswers.earnedPoints'))
        .end()
        .as('earnedPoints'),
      answerText(answer).as('answer'),
    ])
    .whereRef('attemptId', '=', 'quizAttempts.id')
    .orderBy('position');
  return [
    eb.selectFrom('quizzes').select('title').whereRef('quizzes.id', '=', 'quizAttempts.quizId').as('quiz'),
    'number',
    'status',
    'startedAt',
    'deadline',
    'submittedAt',
    'earnedPoints',
    'totalPoints',
    'passingScore',
    'passed',
    'hasExpired',
    jsonArrayFrom(answers).as('answers'),
  ];
}
