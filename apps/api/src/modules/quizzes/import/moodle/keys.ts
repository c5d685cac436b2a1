import { isolate, isSameAnswer, Problem, readNumeric } from '@mirqat/domain';
import { quoted } from '../../../../platform';
import { importProblems, importWarnings } from '../import-problems';
import { plain, type Draft, type Text } from '../question-texts';

// Moodle gives each answer a weight. Where ours cannot mark as the weights do, the answer earns less, never more.

export interface Weighted {
  /** Percent of the question's points. */
  weight: number;
  answer: Text;
  feedback: Text;
}

export interface Feedback {
  /** The answer that it is for, as a student reads it. Empty if it is for any other. */
  answer: Text;
  text: Text;
  /** Whether it can be shown without its answer, when there is no other feedback. */
  standsAlone: boolean;
}

/** What a question's answers say. */
export interface Answers {
  key: Omit<Draft, 'question'>;
  feedback: Feedback[];
  warnings: Problem[];
}

/** People write a third as 33. */
const ROUNDING = 1;
const isFull = ({ weight }: Weighted): boolean => weight >= 100 - ROUNDING;

const feedbackOf = (answers: Weighted[]): Feedback[] =>
  answers.map(({ answer, feedback, weight }) => ({ answer, text: feedback, standsAlone: weight > 0 }));

function weightWarnings(answers: Weighted[]): Problem[] {
  const partial = answers.filter((one) => one.weight > 0 && !isFull(one)).map(({ answer }) => answer.text || '*');
  return [
    ...(partial.length > 0
      ? [new Problem(importWarnings.partialCredit, { answers: quoted(partial.join(' | ')) })]
      : []),
    ...(answers.some(({ weight }) => weight < 0) ? [new Problem(importWarnings.penalty)] : []),
  ];
}

const placesWhere = (choices: Weighted[], test: (choice: Weighted) => boolean): number[] =>
  choices.flatMap((choice, index) => (test(choice) ? [index] : []));

/** The student picks one option. */
export function singleChoice(choices: Weighted[]): Answers | Problem {
  const right = placesWhere(choices, isFull);
  if (right.length === 0) return new Problem(importProblems.noFullAnswer);
  const options = choices.map(({ answer }) => answer);
  const [feedback, warnings] = [feedbackOf(choices), weightWarnings(choices)];
  if (right.length === 1)
    return { key: { type: 'multiple_choice', options, correctAnswer: right[0] }, feedback, warnings };
  warnings.push(new Problem(importWarnings.severalRight));
  return { key: { type: 'multiple_select', options, correctAnswer: right }, feedback, warnings };
}

/** The student ticks any number of options. */
export function severalChoices(all: Weighted[]): Answers | Problem {
  const choices = all.filter(({ answer, weight }) => answer.text !== '' || weight > 0);
  const right = placesWhere(choices, ({ weight }) => weight > 0);
  const total = choices.reduce((sum, { weight }) => sum + Math.max(0, weight), 0);
  if (total < 100 - ROUNDING * Math.max(1, right.length)) return new Problem(importProblems.noFullAnswer);
  const ours = (weight: number): number => (weight > 0 ? 100 / right.length : -100 / (choices.length - right.length));
  const isMarkedAlike = choices.every(({ weight }) => Math.abs(weight - ours(weight)) < ROUNDING);
  return {
    key: { type: 'multiple_select', options: choices.map(({ answer }) => answer), correctAnswer: right },
    feedback: feedbackOf(choices),
    warnings: isMarkedAlike ? [] : [new Problem(importWarnings.tickWeights)],
  };
}

const WILDCARD = /(?<!\\)\*/;
const literal = (pattern: string): string => pattern.replaceAll('\\*', '*');

/** The simplest answers that a pattern accepts. Between digits, an asterisk was surely meant as itself. */
function spellingsOf(pattern: string): string[] {
  const pieces = pattern
    .replace(/(?<=\p{Nd} ?)\*(?= ?\p{Nd})/gu, '\\*')
    .split(WILDCARD)
    .map(literal);
  const spellings = [pieces.join(' ').replace(/ +/g, ' '), pieces.join('')];
  return pieces.length === 1 ? pieces : spellings.map((one) => one.trim()).filter(Boolean);
}

/** Each answer is a pattern, in which `*` stands for anything and `\*` for an asterisk. */
export function shortAnswer(patterns: Weighted[], isCaseSensitive = false): Answers | Problem {
  const full = patterns.filter(isFull).map(({ answer }) => answer.text);
  if (full.length === 0) return new Problem(importProblems.noFullAnswer);
  const wild = full.filter((pattern) => WILDCARD.test(pattern));
  const keys = [...new Set([...full.filter((pattern) => !WILDCARD.test(pattern)), ...wild].flatMap(spellingsOf))];
  const answers = patterns.map((one) => ({
    ...one,
    answer: plain(one.answer.text === '*' ? '' : literal(one.answer.text)),
  }));
  const [feedback, warnings] = [feedbackOf(answers), weightWarnings(answers)];
  if (keys.length === 0 && wild.length > 0)
    return { key: { type: 'essay' }, feedback, warnings: [new Problem(importWarnings.anyAnswer)] };
  if (wild.length > 0) warnings.push(new Problem(importWarnings.wildcard, { answers: quoted(keys.join(' | ')) }));
  const lookalike = answers.find((one) => !isFull(one) && keys.some((key) => isSameAnswer(key, one.answer.text)));
  if (lookalike) warnings.push(new Problem(importWarnings.lookalike, { answer: isolate(lookalike.answer.text) }));
  if (isCaseSensitive && keys.some((key) => key.toLowerCase() !== key.toUpperCase()))
    warnings.push(new Problem(importWarnings.letterCase));
  return { key: { type: 'short_answer', correctAnswer: keys[0], acceptedAnswers: keys.slice(1) }, feedback, warnings };
}

export interface WeightedNumber extends Weighted {
  /** As the file has them. The value is `*` or empty for any number. */
  value: string;
  tolerance: string;
}

/** Moodle takes the first answer that fits, so an earlier one that earns less cuts into a later one's range. */
export function numericAnswer(answers: WeightedNumber[]): Answers | Problem {
  const ranges = answers.map((one) => ({
    ...one,
    middle: readNumeric(one.value),
    reach: Math.abs(readNumeric(one.tolerance || '0') ?? NaN),
  }));
  const full = ranges.filter((one) => isFull(one) && !/^\*?$/.test(one.value));
  const unread = full.find(({ middle, reach }) => middle === null || Number.isNaN(reach));
  if (unread) return new Problem(importProblems.notANumber, { answer: quoted(unread.answer.text) });
  const room = (range: (typeof ranges)[number]): number =>
    Math.min(
      ...ranges
        .slice(0, ranges.indexOf(range))
        .map((other) =>
          isFull(other) || other.middle === null
            ? Infinity
            : Math.abs(other.middle - Number(range.middle)) - other.reach,
        ),
    );
  const keys = full.filter((range) => room(range) > 0);
  const [first, ...others] = keys.map(({ value }) => value);
  if (first === undefined) return new Problem(importProblems.noFullAnswer);
  const tolerance = Math.min(...keys.map((range) => (room(range) > range.reach ? range.reach : 0)));
  const warnings = weightWarnings(answers);
  if (answers.filter(isFull).length > keys.length || keys.some(({ reach }) => reach !== tolerance))
    warnings.push(new Problem(importWarnings.tolerances, { tolerance: isolate(String(tolerance)) }));
  const correctAnswer = String(Number(first)) === first ? Number(first) : first;
  return {
    key: { type: 'numeric', correctAnswer, acceptedAnswers: others, tolerance },
    feedback: feedbackOf(answers),
    warnings,
  };
}

/** `names` are the words for false and true in the question's language, and `feedback` is in that order too. */
export const trueOrFalse = (truth: 0 | 1, names: [string, string], feedback: [Text, Text]): Answers => ({
  key: { type: 'true_false', correctAnswer: truth },
  feedback: ([truth, truth ? 0 : 1] as const).map((one) => ({
    answer: plain(names[one]),
    text: feedback[one],
    standsAlone: true,
  })),
  warnings: [],
});

export const truthNames = (question: Text): [string, string] =>
  /\p{Script=Arabic}/u.test(question.text) ? ['خطأ', 'صح'] : ['False', 'True'];

export const withoutFeedback = (key: Answers['key']): Answers => ({ key, feedback: [], warnings: [] });
