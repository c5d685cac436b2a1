import type { Question } from '@mirqat/domain';
import { sql, type AliasableExpression } from 'kysely';
import type { ColumnsOf } from '../../../platform';
import type { SavedQuestion } from '../quizzes.entities';

/** A choice is named by its text, because shuffling gives it another index in each attempt. */
export function keyOf({ type, options, correctAnswer, acceptedAnswers }: Question): string[] {
  return [String(type === 'multiple_choice' ? options[Number(correctAnswer)] : correctAnswer), ...acceptedAnswers];
}

export const hasAll = (list: string[], items: string[]): boolean => items.every((item) => list.includes(item));

export const isSameKey = (one: string[], other: string[]): boolean => hasAll(one, other) && hasAll(other, one);

/**
 * An attempt's copy of a question with today's key and explanation. Its words and points stay as they were asked.
 * Gives null when the key is the same, or when today's right option was not among those that the attempt offered.
 */
export function withKeyOf(today: Question, copy: Question): Question | null {
  const key = keyOf(today);
  const isChoice = today.type === 'multiple_choice';
  if (today.type === 'essay' || isSameKey(key, keyOf(copy)) || (isChoice && !hasAll(copy.options, key))) return null;
  const correctAnswer = isChoice ? copy.options.findIndex((option) => option === key[0]) : today.correctAnswer;
  return { ...copy, correctAnswer, acceptedAnswers: today.acceptedAnswers, explanation: today.explanation };
}

/** `keyOf` an attempt's copy of a question, for a query that groups more answers than could be loaded. */
export function copiedKey(eb: ColumnsOf<'quizAnswers'>): AliasableExpression<string[]> {
  const correctAnswer = eb.ref('question', '->>').key('correctAnswer');
  const rightAnswer = eb
    .case()
    .when(eb.ref('question', '->>').key('type'), '=', 'multiple_choice')
    .then(sql`${eb.ref('question', '->').key('options')} ->> ${eb.cast(correctAnswer, 'integer')}`)
    .else(correctAnswer)
    .end();
  return sql`jsonb_build_array(${rightAnswer}) || (${eb.ref('question', '->').key('acceptedAnswers')})`;
}

/** Whether an attempt's copy of a question has today's right option. A question without options needs none. */
export function offersRightOption(eb: ColumnsOf<'quizAnswers'>, today: SavedQuestion[]): AliasableExpression<boolean> {
  const needed = Object.fromEntries(today.map((one) => [one.id, one.type === 'multiple_choice' ? keyOf(one) : []]));
  const options = eb.ref('question', '->').key('options');
  return sql`(${options}) @> (${JSON.stringify(needed)}::jsonb -> ${eb.cast('questionId', 'text')})`;
}
