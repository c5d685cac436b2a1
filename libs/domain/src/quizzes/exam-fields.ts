import { parseField, Problem, type Field, type InputSchema, type Rule } from '../fields/field';
import { dayRule } from '../fields/day-rule';
import { problems } from '../fields/problems';
import { booleanRule, choiceRule, integerRule, textRule } from '../fields/rules';
import { definePhrases } from '../i18n/phrase';
import { questionFields, readOptional } from './question-fields';
import { MAX_QUESTIONS, type Difficulty } from './quiz';
import { quizProblems } from './quiz-problems';
import { firstProblemOr } from './read-question';

/**
 * When a student sees the correct answers. `attempts_used` is after submitting, except that limited attempts hold them
 * until a pass or the last attempt.
 */
export const KEY_POLICIES = ['attempts_used', 'submitted', 'passed', 'date', 'never'] as const;
export type KeyPolicy = (typeof KEY_POLICIES)[number];

export const MAX_QUIZ_SECTIONS = 10;
export const MAX_DRAWS = 100;
export const MAX_QUIZ_MINUTES = 600;

/** A timed part of a quiz. A student sits them in turn, and cannot go back. */
export interface QuizSection {
  title: string;
  /** Minutes. */
  timeLimit: number;
}

/** Questions that each attempt takes at random from the course's bank. */
export interface Draw {
  skill: string;
  /** Null for any. */
  difficulty: Difficulty | null;
  count: number;
  /** An index into the quiz's sections. */
  section: number;
}

const text = definePhrases('examFields', {
  sections: { ar: 'الأقسام', en: 'Sections' },
  section: { ar: 'القسم', en: 'Section' },
  sectionTitle: { ar: 'اسم القسم', en: 'Section name' },
  sectionMinutes: { ar: 'مدة القسم بالدقائق', en: 'Section time in minutes' },
  draws: { ar: 'السحب من بنك الأسئلة', en: 'Draws from the bank' },
  count: { ar: 'عدد الأسئلة', en: 'Number of questions' },
  keysShown: { ar: 'إظهار الإجابات الصحيحة', en: 'Show the correct answers' },
  keysOn: { ar: 'يوم إظهار الإجابات', en: 'Day on which the answers are shown' },
  isFlagged: { ar: 'علامة المراجعة', en: 'Flag for review' },
  extraMinutes: { ar: 'دقائق إضافية', en: 'Extra minutes' },
  extraAttempts: { ar: 'محاولات إضافية', en: 'Extra attempts' },
  inEntry: { ar: '{{label}}، البند {{number}}: {{reason}}', en: '{{label}}, entry {{number}}: {{reason}}' },
});

export const sectionIndexField: Field<number> = { label: text.section, rule: integerRule(0, MAX_QUIZ_SECTIONS - 1) };

export const quizSectionFields = {
  title: { label: text.sectionTitle, rule: textRule({ max: 100 }) },
  timeLimit: { label: text.sectionMinutes, rule: integerRule(1, MAX_QUIZ_MINUTES) },
} satisfies Record<string, Field>;

export const drawFields = {
  skill: questionFields.skill,
  difficulty: questionFields.difficulty,
  count: { label: text.count, rule: integerRule(1, MAX_QUESTIONS) },
} satisfies Record<string, Field>;

function listRule<Entry>(
  max: number,
  items: InputSchema,
  read: (raw: Partial<Record<keyof Entry, unknown>>) => Entry | Problem,
): Rule<Entry[]> {
  return {
    schema: { type: 'array', items },
    parse(input) {
      if (!Array.isArray(input)) return new Problem(problems.invalid);
      if (input.length > max) return new Problem(quizProblems.tooMany, { max });
      const entries: Entry[] = [];
      for (const raw of input) {
        const entry = read((raw ?? {}) as Partial<Record<keyof Entry, unknown>>);
        if (entry instanceof Problem) return new Problem(text.inEntry, { number: entries.length + 1, reason: entry });
        entries.push(entry);
      }
      return entries;
    },
  };
}

const sectionsRule = listRule<QuizSection>(
  MAX_QUIZ_SECTIONS,
  {
    type: 'object',
    required: ['title', 'timeLimit'],
    properties: { title: quizSectionFields.title.rule.schema, timeLimit: quizSectionFields.timeLimit.rule.schema },
  },
  (raw) =>
    firstProblemOr({
      title: parseField(quizSectionFields.title, raw.title),
      timeLimit: parseField(quizSectionFields.timeLimit, raw.timeLimit),
    }),
);

const drawsRule = listRule<Draw>(
  MAX_DRAWS,
  {
    type: 'object',
    required: ['skill', 'count'],
    properties: {
      skill: drawFields.skill.rule.schema,
      difficulty: { ...drawFields.difficulty.rule.schema, nullable: true },
      count: drawFields.count.rule.schema,
      section: sectionIndexField.rule.schema,
    },
  },
  (raw) =>
    firstProblemOr({
      skill: parseField(drawFields.skill, raw.skill),
      difficulty: readOptional(drawFields.difficulty, raw.difficulty),
      count: parseField(drawFields.count, raw.count),
      section: readOptional(sectionIndexField, raw.section) ?? 0,
    }),
);

export const examFields = {
  sections: { label: text.sections, rule: sectionsRule },
  draws: { label: text.draws, rule: drawsRule },
  keysShown: { label: text.keysShown, rule: choiceRule(KEY_POLICIES) },
  keysOn: { label: text.keysOn, rule: dayRule },
  isFlagged: { label: text.isFlagged, rule: booleanRule },
  extraMinutes: { label: text.extraMinutes, rule: integerRule(0, MAX_QUIZ_MINUTES) },
  extraAttempts: { label: text.extraAttempts, rule: integerRule(0, 100) },
} satisfies Record<string, Field>;
