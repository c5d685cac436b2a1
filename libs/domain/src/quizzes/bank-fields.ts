import { Problem, type Field, type Rule } from '../fields/field';
import { problems } from '../fields/problems';
import { booleanRule, idRule, textRule } from '../fields/rules';
import { definePhrases } from '../i18n/phrase';
import { asMarkdown } from '../text/text-format';
import { questionFields } from './question-fields';
import type { Question } from './quiz';
import { quizProblems } from './quiz-problems';

/** They travel in an address. More than this are chosen by a filter. */
export const MAX_TICKED_QUESTIONS = 500;

const text = definePhrases('bankFields', {
  ids: { ar: 'الأسئلة المحددة', en: 'Selected questions' },
  noCourse: { ar: 'بلا دورة', en: 'No course' },
  noSkill: { ar: 'بلا مهارة', en: 'No skill' },
  newSkill: { ar: 'الاسم الجديد', en: 'New name' },
});

/** A list, or in an address its entries with commas between them. */
const idsRule: Rule<number[]> = {
  schema: { type: 'array', items: idRule.schema },
  parse(input) {
    const entries: unknown = typeof input === 'string' ? input.split(',') : input;
    if (!Array.isArray(entries)) return new Problem(problems.invalid);
    if (entries.length > MAX_TICKED_QUESTIONS) return new Problem(quizProblems.tooMany, { max: MAX_TICKED_QUESTIONS });
    const ids = entries.map((entry) => idRule.parse(entry));
    return ids.every((id) => typeof id === 'number') ? ids : new Problem(problems.invalid);
  },
};

export const bankFields = {
  ids: { label: text.ids, rule: idsRule },
  fingerprint: { label: text.ids, rule: textRule({ max: 64 }) },
  noCourse: { label: text.noCourse, rule: booleanRule },
  noSkill: { label: text.noSkill, rule: booleanRule },
  newSkill: { label: text.newSkill, rule: questionFields.skill.rule },
  passageKey: { label: questionFields.passage.label, rule: textRule({ max: 64 }) },
} satisfies Record<string, Field>;

/** The same question, looking the same, with its texts in Markdown. */
export function questionInMarkdown(question: Question): Question {
  const convert = (typed: string): string => asMarkdown(typed, question.format);
  return {
    ...question,
    format: 'markdown',
    question: convert(question.question),
    passage: question.passage && convert(question.passage),
    options: question.options.map(convert),
    prompts: question.prompts.map(convert),
    explanation: question.explanation && convert(question.explanation),
  };
}
