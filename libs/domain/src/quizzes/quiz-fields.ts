import { definePhrases } from '../i18n/phrase';
import {
  findOption,
  MAX_OPTIONS,
  MAX_QUESTIONS,
  MAX_SPELLINGS,
  QUESTION_TYPES,
  readTruth,
  type Question,
} from './quiz';
import { toAsciiDigits } from '../text/digits';
import { isolate } from '../text/direction';
import { stripInvisible } from '../text/fold';
import { isBlank, parseField, Problem, type Field, type InputSchema, type Rule } from '../fields/field';
import { problems } from '../fields/problems';
import { booleanRule, choiceRule, idRule, integerRule, textRule } from '../fields/rules';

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
  question: { ar: 'نص السؤال', en: 'Question' },
  type: { ar: 'نوع السؤال', en: 'Question type' },
  option: { ar: 'الخيار', en: 'Option' },
  correctAnswer: { ar: 'الإجابة الصحيحة', en: 'Correct answer' },
  acceptedAnswers: { ar: 'صيغ أخرى مقبولة', en: 'Other accepted spellings' },
  explanation: { ar: 'شرح الإجابة', en: 'Explanation' },
  points: { ar: 'الدرجة', en: 'Points' },
  answer: { ar: 'الإجابة', en: 'Answer' },
  feedback: { ar: 'ملاحظاتك للطالب', en: 'Feedback for the student' },
});

export const quizProblems = definePhrases('quizProblems', {
  noQuestions: { ar: 'يجب إضافة سؤال واحد على الأقل', en: 'Add at least one question' },
  tooManyQuestions: { ar: 'الحد الأقصى لأسئلة الاختبار {{max}}', en: 'A quiz holds at most {{max}} questions' },
  inQuestion: { ar: 'السؤال {{number}}: {{reason}}', en: 'Question {{number}}: {{reason}}' },
  incomplete: { ar: 'يرجى إدخال السؤال والإجابة الصحيحة', en: 'Enter the question and its correct answer' },
  tooFewOptions: { ar: 'سؤال الاختيار يحتاج إلى خيارين على الأقل', en: 'A multiple choice needs two options or more' },
  tooMany: { ar: 'الحد الأقصى لعدد «{{label}}» {{max}}', en: '“{{label}}” takes at most {{max}} entries' },
  repeatedOption: { ar: 'الخيار «{{option}}» مكرر', en: 'The option “{{option}}” is repeated' },
  notAnOption: { ar: '«{{label}}» ليست من خيارات السؤال', en: '“{{label}}” is not one of the options' },
  notAMark: {
    ar: 'قيمة «{{label}}» يجب أن تكون من 0 إلى {{max}}، بدرجات كاملة أو أنصافها',
    en: '“{{label}}” must be from 0 to {{max}}, in whole or half points',
  },
  notTrueOrFalse: { ar: '«{{label}}» يجب أن تكون صح أو خطأ', en: '“{{label}}” must be true or false' },
});

const MAX_LENGTH = { question: 4000, choice: 500, explanation: 2000 };

export const questionFields = {
  question: {
    label: text.question,
    rule: textRule({ max: MAX_LENGTH.question }),
    whenMissing: quizProblems.incomplete,
  },
  type: { label: text.type, rule: choiceRule(QUESTION_TYPES) },
  option: { label: text.option, rule: textRule({ max: MAX_LENGTH.choice }) },
  correctAnswer: {
    label: text.correctAnswer,
    rule: textRule({ max: MAX_LENGTH.choice }),
    whenMissing: quizProblems.incomplete,
  },
  acceptedAnswers: { label: text.acceptedAnswers, rule: textRule({ max: MAX_LENGTH.choice * MAX_SPELLINGS }) },
  explanation: { label: text.explanation, rule: textRule({ max: MAX_LENGTH.explanation }) },
  points: { label: text.points, rule: integerRule(1, 100) },
} satisfies Record<string, Field>;

const asText = (input: unknown): unknown => (typeof input === 'number' ? String(input) : input);

/** Blank entries stay, as empty strings, so that an index into the list keeps its meaning. */
function readTexts(input: unknown, field: Field<string>, max: number): string[] | Problem {
  if (isBlank(input)) return [];
  if (!Array.isArray(input)) return new Problem(problems.invalid, { label: field.label });
  if (input.filter((entry) => !isBlank(entry)).length > max)
    return new Problem(quizProblems.tooMany, { label: field.label, max });
  const texts = input.map((entry) => (isBlank(entry) ? '' : parseField(field, asText(entry))));
  return texts.find((entry) => entry instanceof Problem) ?? (texts as string[]);
}

type Key = Partial<Pick<Question, 'options' | 'correctAnswer' | 'acceptedAnswers'>>;
type RawQuestion = Partial<Record<keyof Question | 'id', unknown>>;

function readChoiceKey({ options: input, correctAnswer }: RawQuestion): Key | Problem {
  const slots = readTexts(input, questionFields.option, MAX_OPTIONS);
  if (slots instanceof Problem) return slots;
  const options = slots.filter(Boolean);
  if (options.length < 2) return new Problem(quizProblems.tooFewOptions);
  const repeated = options.find((option, index) => options.indexOf(option) !== index);
  if (repeated) return new Problem(quizProblems.repeatedOption, { option: isolate(repeated) });
  const slot = findOption(slots, correctAnswer);
  if (slot === null) return new Problem(quizProblems.notAnOption, { label: text.correctAnswer });
  return { options, correctAnswer: slots.slice(0, slot).filter(Boolean).length };
}

function readShortKey(raw: RawQuestion): Key | Problem {
  const correctAnswer = parseField(questionFields.correctAnswer, asText(raw.correctAnswer));
  if (correctAnswer instanceof Problem) return correctAnswer;
  const spelling = { ...questionFields.correctAnswer, label: text.acceptedAnswers };
  const others = readTexts(raw.acceptedAnswers, spelling, MAX_SPELLINGS);
  if (others instanceof Problem) return others;
  return { correctAnswer, acceptedAnswers: [...new Set(others)].filter((other) => other && other !== correctAnswer) };
}

function readKey(type: Question['type'], raw: RawQuestion): Key | Problem {
  if (type === 'essay') return {};
  if (isBlank(raw.correctAnswer)) return new Problem(quizProblems.incomplete);
  if (type === 'multiple_choice') return readChoiceKey(raw);
  if (type === 'short_answer') return readShortKey(raw);
  const correctAnswer = readTruth(raw.correctAnswer);
  return correctAnswer === null
    ? new Problem(quizProblems.notTrueOrFalse, { label: text.correctAnswer })
    : { correctAnswer };
}

/** One question, from a form, a request or an imported file. */
export function readQuestion(raw: RawQuestion): Question | Problem {
  const question = parseField(questionFields.question, raw.question);
  if (question instanceof Problem) return question;
  const type = isBlank(raw.type) ? 'multiple_choice' : parseField(questionFields.type, raw.type);
  if (type instanceof Problem) return type;
  const key = readKey(type, raw);
  if (key instanceof Problem) return key;
  const points = isBlank(raw.points) ? 1 : parseField(questionFields.points, raw.points);
  if (points instanceof Problem) return points;
  const explanation = isBlank(raw.explanation) ? null : parseField(questionFields.explanation, raw.explanation);
  if (explanation instanceof Problem) return explanation;
  return { question, type, options: [], correctAnswer: null, acceptedAnswers: [], ...key, explanation, points };
}

/** `id` names the saved question that this one is an edit of. */
export type QuestionDraft = Question & { id?: number };

const ANSWER_SCHEMA: InputSchema = { oneOf: [{ type: 'number' }, { type: 'string' }], nullable: true };
const TEXTS_SCHEMA: InputSchema = { type: 'array', items: { type: 'string' } };

const questionsRule: Rule<QuestionDraft[]> = {
  maxCharacters:
    MAX_QUESTIONS *
    (MAX_LENGTH.question + MAX_LENGTH.explanation + (MAX_OPTIONS + 1 + MAX_SPELLINGS) * MAX_LENGTH.choice),
  schema: {
    type: 'array',
    items: {
      type: 'object',
      required: ['question'],
      properties: {
        id: idRule.schema,
        question: questionFields.question.rule.schema,
        type: questionFields.type.rule.schema,
        options: TEXTS_SCHEMA,
        correctAnswer: ANSWER_SCHEMA,
        acceptedAnswers: TEXTS_SCHEMA,
        explanation: { ...questionFields.explanation.rule.schema, nullable: true },
        points: questionFields.points.rule.schema,
      },
    },
  },
  parse(input) {
    if (!Array.isArray(input)) return new Problem(problems.invalid);
    if (input.length === 0) return new Problem(quizProblems.noQuestions);
    if (input.length > MAX_QUESTIONS) return new Problem(quizProblems.tooManyQuestions, { max: MAX_QUESTIONS });
    const drafts: QuestionDraft[] = [];
    for (const [index, entry] of input.entries()) {
      const raw = (entry ?? {}) as RawQuestion;
      const question = readQuestion(raw);
      if (question instanceof Problem)
        return new Problem(quizProblems.inQuestion, { number: index + 1, reason: question });
      drafts.push({ ...question, ...(typeof raw.id === 'number' && { id: raw.id }) });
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

export const MAX_ANSWER_LENGTH = { short_answer: 500, essay: 20_000 };

/** What it must be depends on the question, so `readAnswer` does the real check. */
export const answerField: Field = {
  label: text.answer,
  rule: { schema: ANSWER_SCHEMA, parse: (input) => input },
};

/** A student's answer in the form in which the question's key is kept. Null when it is blank. */
export function readAnswer({ type, options }: Question, input: unknown): Question['correctAnswer'] | Problem {
  const label = text.answer;
  if (isBlank(input)) return null;
  if (type === 'multiple_choice') return findOption(options, input) ?? new Problem(quizProblems.notAnOption, { label });
  if (type === 'true_false') return readTruth(input) ?? new Problem(quizProblems.notTrueOrFalse, { label });
  return parseField({ label, rule: textRule({ min: 0, max: MAX_ANSWER_LENGTH[type] }) }, asText(input));
}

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
  points: (max = 100): Field<number> => ({ label: text.points, rule: markRule(max) }),
  feedback: { label: text.feedback, rule: textRule({ max: 5000 }) },
};
