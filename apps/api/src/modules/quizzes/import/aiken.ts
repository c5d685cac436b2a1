import { foldText, isolate, Problem, readQuestion, stripInvisible } from '@mirqat/domain';
import { mapPaced, paced } from '../../../platform';
import { importProblems, importWarnings, type Reading } from './import-problems';
import { labelsIn, placesOf } from './option-letters';
import { questionFrom, typed } from './question-texts';

/** A hyphen or a small letter needs a space after it, or "E-mail" and "e.g." would be options. */
const OPTION =
  /^\(?(?:([A-Z]|\p{Script=Arabic})\u0640?\s?[).]|(\p{Script=Arabic})\u0640?\s?[-–]|(\p{L})\s?[).–-]\s)(.*)$/u;
const ANSWER = /^(?:answer|ال[إا]جاب[ةه](?: الصحيح[ةه])?|الجواب)\s*[:：](.*)$/i;
/** What may be another option's letter, further along an option's line. */
const LATER_LETTER = /\s(\(?)(\p{L})\u0640?\s?(\)|[.–-](?=\s))/gu;
const EXPLANATION = /^(?:explanation|feedback|الشرح|التعليل|التفسير)\s*[:：](.*)$/i;

interface Option {
  letter: string;
  text: string;
  /** The signs around its letter, such as `()` or `.`. */
  signs: string;
}

interface OpenQuestion {
  line: number;
  stem: string[];
  options: Option[];
}

const clean = (line: string): string => stripInvisible(line).trim();

export const isAnswerLine = (line: string): boolean => ANSWER.test(clean(line));

export function readOption(line: string): Option | null {
  const match = OPTION.exec(clean(line));
  const letter = match?.[1] ?? match?.[2] ?? match?.[3] ?? '';
  if (!match || placesOf(letter).length === 0) return null;
  const text = match[4] ?? '';
  const signs = match[0].slice(0, match[0].length - text.length).replace(/[\p{L}\s]/gu, '');
  return { letter: foldText(letter), text, signs };
}

function chosenOption(options: Option[], answer: string): number | Problem {
  const letter = readOption(answer)?.letter ?? foldText(answer);
  const places = placesOf(letter);
  const labelled = options.findIndex((option) => option.letter === letter);
  if (places.includes(labelled)) return labelled;
  // Moodle goes by position and a reader by the letter. Where they differ, either could be what was meant.
  if (labelled >= 0) return new Problem(importProblems.lettersOutOfOrder, { answer });
  const isOtherScript = options.every((option) => /[a-z]/.test(option.letter) !== /[a-z]/.test(letter));
  const [place = Infinity] = places;
  return isOtherScript && place < options.length ? place : new Problem(importProblems.unknownAnswer, { answer });
}

function resultOf({ stem, options }: OpenQuestion, answer: string | null): Reading['result'] {
  if (stem.length === 0) return new Problem(importProblems.noStem);
  if (answer === null || options.length === 0) return new Problem(importProblems.noAnswerLine);
  const letters = labelsIn(answer).map((label) => label.replace(/[()]/g, ''));
  const isSeveral = letters.length > 1 && !readOption(answer) && letters.every((letter) => placesOf(letter).length > 0);
  const chosen = (isSeveral ? letters : [answer]).map((one) => chosenOption(options, one));
  const key = isSeveral ? { type: 'multiple_select', correctAnswer: chosen } : { correctAnswer: chosen[0] };
  return (
    chosen.find((place) => place instanceof Problem) ??
    readQuestion({ ...key, question: stem.join('\n'), options: options.map(({ text }) => text) })
  );
}

/** Only a whole question, with its explanation, shows whether it needs Markdown. */
function withFormulas(reading: Reading): Reading {
  if (reading.result instanceof Problem) return reading;
  const { type, question, options, correctAnswer, explanation } = reading.result;
  const texts = { question: typed(question), options: options.map(typed), explanation: typed(explanation ?? '') };
  return { ...reading, result: questionFrom({ type, correctAnswer, ...texts }) };
}

/** "John B. Watson" holds no option: the next letter must be missing from the list, and be written like the others. */
function holdsNextOption({ letter, text, signs }: Option, index: number, options: Option[]): boolean {
  const next = placesOf(letter).map((place) => place + 1);
  const isNext = (other: string): boolean => placesOf(other).some((place) => next.includes(place));
  if (isNext(options[index + 1]?.letter ?? '')) return false;
  return Array.from(text.matchAll(LATER_LETTER)).some(
    ([, opening = '', later = '', closing = '']) => opening + closing === signs && isNext(later),
  );
}

function finish(question: OpenQuestion, answer: string | null): Reading {
  const merged = question.options.find(holdsNextOption);
  const warnings = merged && [new Problem(importWarnings.mergedOptions, { option: isolate(merged.text.trim()) })];
  return { line: question.line, result: resultOf(question, answer), warnings };
}

/** «د. أحمد», "E. coli" and "a - b = ?" look like options, but the lettering starts after them. */
function isBeforeFirstOption(lines: string[], index: number): boolean {
  for (let next = index + 1; next < lines.length && !isAnswerLine(lines[next] ?? ''); next++) {
    const option = readOption(lines[next] ?? '');
    if (option) return placesOf(option.letter).includes(0);
  }
  return false;
}

const opensOptions = (line = ''): boolean => placesOf(readOption(line)?.letter ?? '').includes(0);

/** A question, a line for each lettered option, then `ANSWER:` and a letter, or several. */
export async function readAiken(text: string): Promise<Reading[]> {
  const readings: Reading[] = [];
  const lines = text.split('\n');
  let open: OpenQuestion | null = null;

  for await (const [index, line] of paced(lines.entries())) {
    if (clean(line) === '') continue;
    const followsGap = clean(lines[index - 1] ?? '') === '';
    const mayOpen: boolean = open === null || (followsGap && open.options.length > 0);
    // A question may itself begin with "Answer:" or "Feedback:".
    const isAsking: boolean = open === null && opensOptions(lines[index + 1]);
    const explanation = open === null && !isAsking ? EXPLANATION.exec(clean(line))?.[1] : undefined;
    const last = readings.at(-1);
    if (last && explanation !== undefined) {
      if (!(last.result instanceof Problem))
        last.result = readQuestion({ ...last.result, explanation: `${last.result.explanation ?? ''}\n${explanation}` });
      continue;
    }
    const answer: string | undefined = isAsking ? undefined : ANSWER.exec(clean(line))?.[1]?.trim();
    const lettered = readOption(line);
    const option: Option | null = lettered && mayOpen && isBeforeFirstOption(lines, index) ? null : lettered;
    const isStem = answer === undefined && !option;
    // A question may run over several lines, but not over an empty one.
    if (open && isStem && (open.options.length > 0 || followsGap)) {
      readings.push(finish(open, null));
      open = null;
    }
    open ??= { line: index + 1, stem: [], options: [] };
    if (answer !== undefined) {
      readings.push(finish(open, answer));
      open = null;
    } else if (option) open.options.push(option);
    else open.stem.push(line.trimEnd());
  }
  return mapPaced(open ? [...readings, finish(open, null)] : readings, withFormulas);
}
