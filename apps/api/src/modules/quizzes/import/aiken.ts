import { foldText, Problem, readQuestion, stripInvisible } from '@mirqat/domain';
import { importProblems, type Reading } from './import-problems';
import { placesOf } from './option-letters';

/** A hyphen or a small letter needs a space after it, or "E-mail" and "e.g." would be options. */
const OPTION =
  /^\(?(?:([A-Z]|\p{Script=Arabic})\u0640?\s?[).]|(\p{Script=Arabic})\u0640?\s?[-–]|(\p{L})\s?[).–-]\s)(.*)$/u;
const ANSWER = /^(?:answer|ال[إا]جاب[ةه](?: الصحيح[ةه])?|الجواب)\s*[:：](.*)$/i;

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

function finish({ stem, options }: OpenQuestion, answer: string | null): Reading['result'] {
  if (stem.length === 0) return new Problem(importProblems.noStem);
  if (answer === null || options.length === 0) return new Problem(importProblems.noAnswerLine);
  const correctAnswer = chosenOption(options, answer);
  if (correctAnswer instanceof Problem) return correctAnswer;
  return readQuestion({ question: stem.join('\n'), options: options.map(({ text }) => text), correctAnswer });
}

/** A question, a line for each lettered option, then `ANSWER:` and a letter. */
export function readAiken(text: string): Reading[] {
  const readings: Reading[] = [];
  const lines = text.split('\n');
  let open: OpenQuestion | null = null;

  for (const [index, line] of lines.entries()) {
    if (clean(line) === '') continue;
    const [answer, option] = [ANSWER.exec(clean(line))?.[1]?.trim(), readOption(line)];
    const isStem = answer === undefined && !option;
    // A question may run over several lines, but not over an empty one.
    if (open && isStem && (open.options.length > 0 || clean(lines[index - 1] ?? '') === '')) {
      readings.push({ line: open.line, result: finish(open, null) });
      open = null;
    }
    open ??= { line: index + 1, stem: [], options: [] };
    if (answer !== undefined) {
      readings.push({ line: open.line, result: finish(open, answer) });
      open = null;
    } else if (option) open.options.push(option);
    else open.stem.push(line.trimEnd());
  }
  return open ? [...readings, { line: open.line, result: finish(open, null) }] : readings;
}
