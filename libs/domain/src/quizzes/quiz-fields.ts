import { definePhrases } from '../i18n/phrase';
import { MAX_ID } from '../limits';
import { sectionIndexField } from './exam-fields';
import { MAX_QUESTION_CHARACTERS, QUESTION_SCHEMA, questionFields, readOptional } from './question-fields';
import { MAX_QUESTIONS, type Question } from './quiz';
import { quizProblems } from './quiz-problems';
import { readQuestion } from './read-question';
import { toAsciiDigits } from '../text/digits';
import { stripInvisible } from '../text/fold';
import { Problem, type Field, type Rule } from '../fields/field';
import { problems } from '../fields/problems';
import { booleanRule, idRule, integerRule, textRule } from '../fields/rules';

const text = definePhrases('quizFields', {
  title: { ar: 'عنوان الاختبار', en: 'Quiz title' },
  description: { ar: 'وصف الاختبار', en: 'Description' },
  course: { ar: 'الدورة', en: 'Course' },
  timeLimit: { ar: 'المدة بالدقائق', en: 'Time limit in minutes' },
  passingScore: { ar: 'نسبة النجاح', en: 'Passing score' },
  maxAttempts: { ar: 'عدد المحاولات', en: 'Attempts allowed' },
  shuffleQuestions: { ar: 'خلط ترتيب الأسئلة', en: 'Shuffle the questions' },
  shuffleOptions: { ar: 'خلط ترتيب الخيارات', en: 'Shuffle the options' },
  isPublished: { ar: 'متاح للطلاب', en: 'Open to students' },
  questions: { ar: 'الأسئلة', en: 'Questions' },
  feedback: { ar: 'ملاحظاتك للطالب', en: 'Feedback for the student' },
});

export interface QuestionDraft extends Question {
  /** The quiz's saved question that this one is an edit of. */
  id?: number;
  /** The bank's question that this one was picked from. */
  bankQuestionId?: number;
  /** An index into the quiz's sections. */
  section?: number;
}

const KEEPABLE = ['format', 'passage', 'skill', 'difficulty'] as const;
type Keepable = (typeof KEEPABLE)[number];

/** A draft as the API reads it. A saved question keeps what its edit does not mention. */
export type QuestionEdit = Omit<QuestionDraft, Keepable> & Partial<Pick<Question, Keepable>>;

type RawDraft = Partial<Record<keyof QuestionDraft, unknown>>;

function readDraft(raw: RawDraft): QuestionEdit | Problem {
  const question = readQuestion(raw);
  if (question instanceof Problem) return question;
  const section = readOptional(sectionIndexField, raw.section);
  if (section instanceof Problem) return section;
  const idOf = (id: unknown): number | undefined =>
    typeof id === 'number' && Number.isSafeInteger(id) && id > 0 && id <= MAX_ID ? id : undefined;
  const unmentioned = Object.fromEntries(
    KEEPABLE.filter((name) => raw[name] === undefined).map((name) => [name, undefined]),
  );
  return {
    ...question,
    ...unmentioned,
    id: idOf(raw.id),
    bankQuestionId: idOf(raw.bankQuestionId),
    section: section ?? undefined,
  };
}

const questionsRule: Rule<QuestionEdit[]> = {
  maxCharacters: MAX_QUESTIONS * MAX_QUESTION_CHARACTERS,
  schema: {
    type: 'array',
    items: {
      ...QUESTION_SCHEMA,
      properties: {
        id: idRule.schema,
        bankQuestionId: idRule.schema,
        section: sectionIndexField.rule.schema,
        ...QUESTION_SCHEMA.properties,
      },
    },
  },
  parse(input) {
    if (!Array.isArray(input)) return new Problem(problems.invalid);
    if (input.length > MAX_QUESTIONS) return new Problem(quizProblems.tooManyQuestions, { max: MAX_QUESTIONS });
    const drafts: QuestionEdit[] = [];
    for (const [index, entry] of input.entries()) {
      const question = readDraft((entry ?? {}) as RawDraft);
      if (question instanceof Problem)
        return new Problem(quizProblems.inQuestion, { number: index + 1, reason: question });
      drafts.push(question);
    }
    return drafts;
  },
};

export const quizFields = {
  title: { label: text.title, rule: textRule({ max: 200 }) },
  description: { label: text.description, rule: textRule({ max: 2000 }) },
  course: { label: text.course, rule: idRule },
  timeLimit: { label: text.timeLimit, rule: integerRule(1, 600) },
  passingScore: { label: text.passingScore, rule: integerRule(0, 100) },
  maxAttempts: { label: text.maxAttempts, rule: integerRule(1, 100) },
  shuffleQuestions: { label: text.shuffleQuestions, rule: booleanRule },
  shuffleOptions: { label: text.shuffleOptions, rule: booleanRule },
  isPublished: { label: text.isPublished, rule: booleanRule },
  questions: { label: text.questions, rule: questionsRule, whenMissing: quizProblems.noQuestions },
} satisfies Record<string, Field>;

function markRule(max: number): Rule<number> {
  return {
    schema: { type: 'number', minimum: 0, maximum: max },
    parse(input) {
      const typed = typeof input === 'string' || typeof input === 'number' ? String(input) : '';
      const digits = toAsciiDigits(stripInvisible(typed)).trim().replace(/[٫,،]/, '.');
      const isMark = /^(?:\d{1,15}(?:\.[05]0?)?|\.50?)$/.test(digits) && Number(digits) <= max;
      return isMark ? Number(digits) : new Problem(quizProblems.notAMark, { max });
    },
  };
}

export const markFields = {
  points: (max = 100): Field<number> => ({ label: questionFields.points.label, rule: markRule(max) }),
  feedback: { label: text.feedback, rule: textRule({ max: 5000 }) },
};
