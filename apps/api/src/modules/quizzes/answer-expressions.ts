import {
  expressionBuilder,
  sql,
  type AliasableExpression,
  type Expression,
  type ExpressionWrapper,
  type SqlBool,
} from 'kysely';
import type { ColumnsOf, Tables } from '../../platform';

/** What was answered, as text. An option goes by its words, because shuffling gives it another index in each attempt. */
export function answerText(eb: ColumnsOf<'quizAnswers'>): ExpressionWrapper<Tables, 'quizAnswers', string | null> {
  const option = sql<string | null>`${eb.ref('question', '->').key('options')} ->> ${eb.ref('choice')}`;
  return eb.fn.coalesce(option, eb.cast<string | null>('choice', 'text'), 'text');
}

/** What the question was worth when it was asked. */
export function fullPoints(eb: ColumnsOf<'quizAnswers'>): AliasableExpression<number> {
  return eb.cast<number>(eb.ref('question', '->>').key('points'), 'integer');
}

/** Whether one of the student's open attempts asks this question of the bank. */
export function isBeingAsked(
  userId: Expression<number>,
  bankQuestionId: Expression<number | null>,
): Expression<SqlBool> {
  const eb = expressionBuilder<Tables>();
  return eb.exists(
    eb
      .selectFrom('quizAnswers as asked')
      .innerJoin('quizAttempts as sitting', 'sitting.id', 'asked.attemptId')
      .select('asked.id')
      .where('asked.bankQuestionId', '=', bankQuestionId)
      .where('sitting.userId', '=', userId)
      .where('sitting.status', '=', 'open'),
  );
}
