import { foldText, isolate, Problem, readQuestion, stripInvisible } from '@mirqat/domain';
import { importProblems, importWarnings, type Reading } from './import-problems';
import { placesOf } from './option-letters';

/** A hyphen or a small letter needs a space after it, or "E-mail" and "e.g." would be options. */
const OPTION =
  /^\(?(?:([A-Z]|\p{Script=Arabic})\u0640?\s?[).]|(\p{Script=Arabic})\u0640?\s?[-–]|(\p{L})\s?[).–-]\s)(.*)$/u;
const ANSWER = /^(?:answer|ال[إا]جاب[ةه](?: الصحيح[ةه])?|الجواب)\s*[:：](.*)$/i;
/** What may be another option's letter, further along an option's line. */
const LATER_LETTER = /\s\(?(\p{L})\u0640?\s?(?:\)|[.–-]\s)/gu;

interface Option {
  letter: string;
  text: string;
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
  return placesOf(letter).length > 0 ? { letter: foldText(letter), text: match?.[4] ?? '' } : null;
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
  const correctAnswer = chosenOption(options, answer);
  if (correctAnswer instanceof Problem) return correctAnswer;
  return readQuestion({ question: stem.join('\n'), options: options.map(({ text }) => text), correctAnswer });
}

function holdsNextOption({ letter, text }: Option): boolean {
  const next = placesOf(letter).map((place) => place + 1);
  return Array.from(text.matchAll(LATER_LETTER)).some(([, later = '']) =>
    placesOf(later).some((place) => next.includes(place)),
  );
}

function finish(question: OpenQuestion, answer: string | null): Reading {
  const merged = question.options.find(holdsNextOption);
  const warning = merged && new Problem(importWarnings.mergedOptions, { option: isolate(merged.text.trim()) });
  return { line: question.line, result: resultOf(question, answer), warning };
}

/** «د. أحمد» and "E. coli" look like options, but the lettering starts after them. */
function opensWithInitial(lines: string[], index: number): boolean {
  if (!/^\p{L}\./u.test(clean(lines[index] ?? ''))) return false;
  for (let next = index + 1; next < lines.length && !isAnswerLine(lines[next] ?? ''); next++) {
    const option = readOption(lines[next] ?? '');
    if (option) return placesOf(option.letter).includes(0);
  }
  return false;
}

/** A question, a line for each lettered option, then `ANSWER:` and a letter. */
export function readAiken(text: string): Reading[] {
  const readings: Reading[] = [];
  const lines = text.split('\n');
  let open: OpenQuestion | null = null;

  for (const [index, line] of lines.entries()) {
    if (clean(line) === '') continue;
    const answer = ANSWER.exec(clean(line))?.[1]?.trim();
    const followsGap = clean(lines[index - 1] ?? '') === '';
    const mayOpen: boolean = open === null || (followsGap && open.options.length > 0);
    const option: Option | null = mayOpen && opensWithInitial(lines, index) ? null : readOption(line);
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
  return open ? [...readings, finish(open, null)] : readings;
}
