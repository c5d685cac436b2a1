import { sql, type AliasableExpression, type ExpressionWrapper } from 'kysely';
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
