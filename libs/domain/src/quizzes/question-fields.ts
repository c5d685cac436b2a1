import { isBlank, parseField, Problem, type Field, type InputSchema, type Rule } from '../fields/field';
import { choiceRule, integerRule, textRule } from '../fields/rules';
import { definePhrases } from '../i18n/phrase';
import { foldText } from '../text/fold';
import { textFormatField } from '../text/text-format';
import { MAX_NUMERIC_LENGTH, readNumeric } from './numeric-answers';
import { DIFFICULTIES, MAX_OPTIONS, MAX_SPELLINGS, QUESTION_TYPES, QUESTION_USES, type Difficulty } from './quiz';
import { quizProblems } from './quiz-problems';

const text = definePhrases('questionFields', {
  question: { ar: 'نص السؤال', en: 'Question' },
  type: { ar: 'نوع السؤال', en: 'Question type' },
  option: { ar: 'الخيار', en: 'Option' },
  correctAnswer: { ar: 'الإجابة الصحيحة', en: 'Correct answer' },
  acceptedAnswers: { ar: 'صيغ أخرى مقبولة', en: 'Other accepted spellings' },
  explanation: { ar: 'شرح الإجابة', en: 'Explanation' },
  points: { ar: 'الدرجة', en: 'Points' },
  passage: { ar: 'النص أو الشكل المشترك', en: 'Shared passage or figure' },
  prompt: { ar: 'العبارة', en: 'Prompt' },
  tolerance: { ar: 'الفرق المسموح', en: 'Tolerance' },
  skill: { ar: 'المهارة', en: 'Skill' },
  difficulty: { ar: 'مستوى الصعوبة', en: 'Difficulty' },
  use: { ar: 'موضع الاستخدام', en: 'Used in' },
});

export const difficultyNames = definePhrases<Difficulty>('difficulties', {
  easy: { ar: 'سهل', en: 'Easy' },
  medium: { ar: 'متوسط', en: 'Medium' },
  hard: { ar: 'صعب', en: 'Hard' },
});

const MAX_LENGTH = { question: 4000, passage: 10_000, option: 1000, spelling: 500, explanation: 4000, skill: 80 };

const { question, passage, option, spelling, explanation, skill } = MAX_LENGTH;
export const MAX_QUESTION_CHARACTERS =
  question + passage + explanation + skill + Math.max(2 * MAX_OPTIONS * option, (1 + MAX_SPELLINGS) * spelling);

const DIFFICULTY_WORDS: Record<Difficulty, string[]> = {
  easy: ['easy', '1', 'سهل', 'سهله'],
  medium: ['medium', '2', 'متوسط', 'متوسطه'],
  hard: ['hard', '3', 'صعب', 'صعبه'],
};

/** It also reads what a spreadsheet's column holds. */
const difficultyRule: Rule<Difficulty> = {
  schema: choiceRule(DIFFICULTIES).schema,
  parse(input) {
    const word = typeof input === 'string' || typeof input === 'number' ? foldText(String(input).slice(0, 20)) : '';
    return DIFFICULTIES.find((one) => DIFFICULTY_WORDS[one].includes(word)) ?? new Problem(quizProblems.notADifficulty);
  },
};

const NUMBER_OR_TEXT: InputSchema[] = [{ type: 'number' }, { type: 'string' }];
const typedNumberRule = textRule({ max: MAX_NUMERIC_LENGTH });

/** A typed key keeps its spelling, so that a student sees ٣/٤ where the teacher wrote it. */
const numericKeyRule: Rule<number | string> = {
  schema: { oneOf: NUMBER_OR_TEXT },
  parse(input) {
    if (readNumeric(input) === null) return new Problem(quizProblems.notANumber);
    return typeof input === 'number' ? input : typedNumberRule.parse(input);
  },
};

const toleranceRule: Rule<number> = {
  schema: { oneOf: NUMBER_OR_TEXT },
  parse(input) {
    const tolerance = readNumeric(input) ?? -1;
    return tolerance < 0 ? new Problem(quizProblems.notATolerance) : tolerance;
  },
};

const skillText = textRule({ max: skill });
const skillRule: Rule<string> = {
  schema: skillText.schema,
  parse: (input) => skillText.parse(typeof input === 'string' ? input.replace(/\s+/g, ' ') : input),
};

export const questionFields = {
  question: { label: text.question, rule: textRule({ max: question }), whenMissing: quizProblems.incomplete },
  type: { label: text.type, rule: choiceRule(QUESTION_TYPES) },
  format: textFormatField,
  passage: { label: text.passage, rule: textRule({ max: passage }) },
  option: { label: text.option, rule: textRule({ max: option }) },
  prompt: { label: text.prompt, rule: textRule({ max: option }) },
  correctAnswer: { label: text.correctAnswer, rule: textRule({ max: spelling }), whenMissing: quizProblems.incomplete },
  numericAnswer: { label: text.correctAnswer, rule: numericKeyRule, whenMissing: quizProblems.incomplete },
  acceptedAnswers: { label: text.acceptedAnswers, rule: textRule({ max: spelling * MAX_SPELLINGS }) },
  tolerance: { label: text.tolerance, rule: toleranceRule },
  explanation: { label: text.explanation, rule: textRule({ max: explanation }) },
  points: { label: text.points, rule: integerRule(1, 100) },
  skill: { label: text.skill, rule: skillRule },
  difficulty: { label: text.difficulty, rule: difficultyRule },
  use: { label: text.use, rule: choiceRule(QUESTION_USES) },
} satisfies Record<string, Field>;

export const readOptional = <Value>(field: Field<Value>, input: unknown): Value | Problem | null =>
  isBlank(input) ? null : parseField(field, input);

export const ANSWER_SCHEMA: InputSchema = {
  oneOf: [...NUMBER_OR_TEXT, { type: 'array', items: { type: 'integer' } }],
  nullable: true,
};
export const TEXTS_SCHEMA: InputSchema = { type: 'array', items: { type: 'string' } };

const orNull = ({ rule }: Field): InputSchema => ({ ...rule.schema, nullable: true });

export const QUESTION_SCHEMA: InputSchema = {
  type: 'object',
  required: ['question'],
  properties: {
    question: questionFields.question.rule.schema,
    type: questionFields.type.rule.schema,
    format: questionFields.format.rule.schema,
    passage: orNull(questionFields.passage),
    options: TEXTS_SCHEMA,
    prompts: TEXTS_SCHEMA,
    correctAnswer: ANSWER_SCHEMA,
    acceptedAnswers: TEXTS_SCHEMA,
    tolerance: orNull(questionFields.tolerance),
    explanation: orNull(questionFields.explanation),
    points: questionFields.points.rule.schema,
    skill: orNull(questionFields.skill),
    difficulty: orNull(questionFields.difficulty),
  },
};
