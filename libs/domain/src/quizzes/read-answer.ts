import { isBlank, parseField, Problem, type Field } from '../fields/field';
import { textRule } from '../fields/rules';
import { definePhrases } from '../i18n/phrase';
import { MAX_NUMERIC_LENGTH } from './numeric-answers';
import { ANSWER_SCHEMA } from './question-fields';
import { findOption, readTruth, UNMATCHED, type Answer, type Question } from './quiz';
import { quizProblems } from './quiz-problems';
import { asText, asTicks, findAll, isOrderOf } from './read-question';

const { label } = definePhrases('answerFields', { label: { ar: 'الإجابة', en: 'Answer' } });

export const MAX_ANSWER_LENGTH = { short_answer: 500, numeric: MAX_NUMERIC_LENGTH, essay: 20_000 };

/** What it must be depends on the question, so `readAnswer` does the real check. */
export const answerField: Field = { label, rule: { schema: ANSWER_SCHEMA, parse: (input) => input } };

type Asked = Pick<Question, 'type' | 'options' | 'prompts'>;

function readList({ type, options, prompts }: Asked, input: unknown): number[] | Problem | null {
  const isUnmatched = (entry: unknown): boolean => type === 'matching' && (entry === UNMATCHED || entry === null);
  const given = findAll([input].flat(), (entry) => (isUnmatched(entry) ? UNMATCHED : findOption(options, entry)));
  if (!given) return new Problem(quizProblems.notAnOption, { label });
  if (given.every((index) => index === UNMATCHED)) return null;
  if (type === 'multiple_select') return asTicks(given);
  if (type === 'matching') return given.length === prompts.length ? given : new Problem(quizProblems.unmatched);
  return isOrderOf(options, given) ? given : new Problem(quizProblems.notAnOrder, { label });
}

/**
 * A student's answer in the form in which the question's key is kept. Null when it is blank. A numeric answer is kept
 * as typed even if it is no number yet, since refusing `3/` would leave the `3` before it to be marked.
 */
export function readAnswer(question: Asked, input: unknown): Answer | Problem | null {
  const { type, options } = question;
  if (isBlank(input)) return null;
  if (type === 'multiple_choice') return findOption(options, input) ?? new Problem(quizProblems.notAnOption, { label });
  if (type === 'true_false') return readTruth(input) ?? new Problem(quizProblems.notTrueOrFalse, { label });
  if (type === 'multiple_select' || type === 'matching' || type === 'ordering') return readList(question, input);
  return parseField({ label, rule: textRule({ min: 0, max: MAX_ANSWER_LENGTH[type] }) }, asText(input));
}
