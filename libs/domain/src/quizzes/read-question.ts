import { isBlank, parseField, Problem, type Field } from '../fields/field';
import { problems } from '../fields/problems';
import { isolate } from '../text/direction';
import { formatProblem } from '../text/text-format';
import { questionFields as fields, readOptional } from './question-fields';
import { findOption, MAX_OPTIONS, MAX_SPELLINGS, readTruth, type Question, type QuestionType } from './quiz';
import { quizProblems } from './quiz-problems';

export type RawQuestion = Partial<Record<keyof Question, unknown>>;
type Key = Partial<Pick<Question, 'options' | 'prompts' | 'correctAnswer' | 'acceptedAnswers' | 'tolerance'>>;

const { label } = fields.correctAnswer;

export const asText = (input: unknown): unknown => (typeof input === 'number' ? String(input) : input);

/** Blank entries stay, as empty strings, so that an index into the list keeps its meaning. */
function readTexts(input: unknown, field: Field<string | number>, max: number): string[] | Problem {
  if (isBlank(input)) return [];
  if (!Array.isArray(input)) return new Problem(problems.invalid, { label: field.label });
  if (input.filter((entry) => !isBlank(entry)).length > max)
    return new Problem(quizProblems.tooMany, { label: field.label, max });
  const texts = input.map((entry) => (isBlank(entry) ? '' : parseField(field, asText(entry))));
  return texts.find((entry) => entry instanceof Problem) ?? (texts as string[]);
}

interface Options {
  options: string[];
  /** The index, among the options that are not blank, of one that is named by its slot or its text. */
  find: (input: unknown) => number | null;
}

function readOptions(input: unknown): Options | Problem {
  const slots = readTexts(input, fields.option, MAX_OPTIONS);
  if (slots instanceof Problem) return slots;
  const options = slots.filter(Boolean);
  if (options.length < 2) return new Problem(quizProblems.tooFewOptions);
  const repeated = options.find((option, index) => options.indexOf(option) !== index);
  if (repeated) return new Problem(quizProblems.repeatedOption, { option: isolate(repeated) });
  return {
    options,
    find(named) {
      const slot = findOption(slots, named);
      return slot === null ? null : slots.slice(0, slot).filter(Boolean).length;
    },
  };
}

/** Null unless it is a list whose every entry names an option. */
export function findAll(input: unknown, find: Options['find']): number[] | null {
  if (!Array.isArray(input) || input.length > MAX_OPTIONS) return null;
  const found = input.map(find);
  return found.every((index) => index !== null) ? found : null;
}

export const asTicks = (indexes: number[]): number[] => [...new Set(indexes)].sort((a, b) => a - b);

export const isOrderOf = (options: readonly string[], order: number[]): boolean =>
  order.length === options.length && new Set(order).size === order.length;

function readChoice({ options, find }: Options, raw: RawQuestion): Key | Problem {
  const correctAnswer = find(raw.correctAnswer);
  return correctAnswer === null ? new Problem(quizProblems.notAnOption, { label }) : { options, correctAnswer };
}

function readTicks({ options, find }: Options, raw: RawQuestion): Key | Problem {
  const ticked = findAll([raw.correctAnswer].flat(), find);
  if (!ticked) return new Problem(quizProblems.notAnOption, { label });
  const correctAnswer = asTicks(ticked);
  if (correctAnswer.length === 0) return new Problem(quizProblems.incomplete);
  return correctAnswer.length < options.length ? { options, correctAnswer } : new Problem(quizProblems.allOptionsRight);
}

/** Without a key, each prompt goes with the option in its own place. */
function readMatches({ options, find }: Options, raw: RawQuestion): Key | Problem {
  const slots = readTexts(raw.prompts, fields.prompt, MAX_OPTIONS);
  if (slots instanceof Problem) return slots;
  const prompts = slots.filter(Boolean);
  if (prompts.length < 2) return new Problem(quizProblems.tooFewPairs);
  const repeated = prompts.find((prompt, index) => prompts.indexOf(prompt) !== index);
  if (repeated) return new Problem(quizProblems.repeatedOption, { option: isolate(repeated) });
  const named: unknown = isBlank(raw.correctAnswer) ? [...slots.keys()] : raw.correctAnswer;
  const correctAnswer = findAll(Array.isArray(named) && named.filter((_option, slot) => slots[slot]), find);
  return correctAnswer?.length === prompts.length
    ? { options, prompts, correctAnswer }
    : new Problem(quizProblems.unmatched);
}

/** The options are kept in their right order, which is the one given unless there is a key. */
function readOrder({ options, find }: Options, raw: RawQuestion): Key | Problem {
  const order = isBlank(raw.correctAnswer) ? [...options.keys()] : findAll(raw.correctAnswer, find);
  if (!order || !isOrderOf(options, order)) return new Problem(quizProblems.notAnOrder, { label });
  return { options: order.flatMap((index) => options[index] ?? []), correctAnswer: [...options.keys()] };
}

function readTyped(field: Field<string | number>, key: unknown, raw: RawQuestion): Key | Problem {
  const correctAnswer = parseField(field, key);
  if (correctAnswer instanceof Problem) return correctAnswer;
  const others = readTexts(raw.acceptedAnswers, { ...field, label: fields.acceptedAnswers.label }, MAX_SPELLINGS);
  if (others instanceof Problem) return others;
  return { correctAnswer, acceptedAnswers: [...new Set(others)].filter((other) => other && other !== correctAnswer) };
}

function readNumber(raw: RawQuestion): Key | Problem {
  const key = readTyped(fields.numericAnswer, raw.correctAnswer, raw);
  if (key instanceof Problem) return key;
  const tolerance = readOptional(fields.tolerance, raw.tolerance) ?? 0;
  return tolerance instanceof Problem ? tolerance : { ...key, tolerance };
}

const WITH_OPTIONS = {
  multiple_choice: readChoice,
  multiple_select: readTicks,
  matching: readMatches,
  ordering: readOrder,
};

function readKey(type: QuestionType, raw: RawQuestion): Key | Problem {
  if (type === 'essay') return {};
  if (isBlank(raw.correctAnswer) && type !== 'matching' && type !== 'ordering')
    return new Problem(quizProblems.incomplete);
  if (type === 'numeric') return readNumber(raw);
  if (type === 'short_answer') return readTyped(fields.correctAnswer, asText(raw.correctAnswer), raw);
  if (type === 'true_false') {
    const correctAnswer = readTruth(raw.correctAnswer);
    return correctAnswer === null ? new Problem(quizProblems.notTrueOrFalse, { label }) : { correctAnswer };
  }
  const options = readOptions(raw.options);
  return options instanceof Problem ? options : WITH_OPTIONS[type](options, raw);
}

/** The texts that a student sees before answering. */
export const askedTexts = ({ passage, question, prompts, options }: Question): string[] => [
  ...(passage === null ? [] : [passage]),
  question,
  ...prompts,
  ...options,
];

type Read<Values> = { [Name in keyof Values]: Exclude<Values[Name], Problem> };

export function firstProblemOr<Values extends object>(values: Values): Read<Values> | Problem {
  return Object.values(values).find((value) => value instanceof Problem) ?? (values as Read<Values>);
}

const NO_KEY = { options: [], prompts: [], correctAnswer: null, acceptedAnswers: [], tolerance: null };

/** One question, from a form, a request or an imported file. */
export function readQuestion(raw: RawQuestion): Question | Problem {
  const head = firstProblemOr({
    question: parseField(fields.question, raw.question),
    type: readOptional(fields.type, raw.type) ?? 'multiple_choice',
  });
  if (head instanceof Problem) return head;
  const key = readKey(head.type, raw);
  if (key instanceof Problem) return key;
  const rest = firstProblemOr({
    points: readOptional(fields.points, raw.points) ?? 1,
    explanation: readOptional(fields.explanation, raw.explanation),
    format: readOptional(fields.format, raw.format) ?? 'plain',
    passage: readOptional(fields.passage, raw.passage),
    skill: readOptional(fields.skill, asText(raw.skill)),
    difficulty: readOptional(fields.difficulty, raw.difficulty),
  });
  if (rest instanceof Problem) return rest;
  const question = { ...head, ...NO_KEY, ...key, ...rest };
  const texts = [...askedTexts(question), question.explanation ?? ''];
  return texts.map((one) => formatProblem(one, question.format)).find(Boolean) ?? question;
}

/** Only what makes the question, out of a record that holds more. */
export function questionOf(record: Question): Question {
  const { question, type, format, passage, options, prompts, correctAnswer, acceptedAnswers, tolerance } = record;
  const { explanation, points, skill, difficulty } = record;
  return {
    ...{ question, type, format, passage, options, prompts, correctAnswer, acceptedAnswers, tolerance },
    ...{ explanation, points, skill, difficulty },
  };
}
