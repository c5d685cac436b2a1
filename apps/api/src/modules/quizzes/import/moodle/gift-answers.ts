import { Problem, readNumeric, readTruth, toAsciiDigits } from '@mirqat/domain';
import { importProblems, importWarnings } from '../import-problems';
import { matchingKey } from '../pairs';
import { plain, typed, type Text } from '../question-texts';
import { patternOf, unescaped } from './gift-text';
import {
  numericAnswer,
  severalChoices,
  shortAnswer,
  singleChoice,
  trueOrFalse,
  withoutFeedback,
  type Answers,
  type Weighted,
  type WeightedNumber,
} from './keys';
import { MAX_ANSWERS } from './moodle-question';

/** Each turns a piece of GIFT into a text. */
export type PieceReaders = Record<'ask' | 'explain', (piece: string) => Text>;

/** Its text and feedback are still in GIFT. */
interface Choice {
  weight: number;
  text: string;
  feedback: string;
  /** Moodle ends each weighted answer with #, feedback or none. A person who writes `{=C# ~Java}` means the sign. */
  lostItsHash: boolean;
}

const piecesOf = (block: string): string[] => block.split(/(?=[~=])/).filter((piece) => piece.trim() !== '');

function choiceOf(piece: string): Choice {
  const [, marker, weight, rest = ''] = /^([~=]?)\s*(?:%(-?\d*\.?\d+)%)?(.*)$/s.exec(piece.trim()) ?? [];
  const [text = '', ...feedback] = rest.split('#');
  return {
    weight: Number(weight ?? (marker === '~' ? 0 : 100)),
    text,
    feedback: feedback.join('#'),
    lostItsHash: weight === undefined && /\S$/.test(text) && rest === `${text}#`,
  };
}

/** Without the noise of binary fractions, which makes half of 3.142 - 3.141 into 0.00049999. */
const tidy = (number: number, beside: number): string =>
  String(Number(number.toFixed(Math.min(100, Math.max(0, 13 - Math.ceil(Math.log10(beside || 1)))))));

/** `5`, `5:0.1` or `4..6`. */
function numberOf({ weight, answer, feedback }: Weighted): WeightedNumber {
  const ends = answer.text.split('..').map((end) => readNumeric(end) ?? NaN);
  const [from = NaN, to = NaN] = ends;
  if (ends.length === 2 && Number.isFinite(from + to)) {
    const size = Math.max(Math.abs(from), Math.abs(to));
    return { weight, answer, feedback, value: tidy((from + to) / 2, size), tolerance: tidy((to - from) / 2, size) };
  }
  const [value = '', ...tolerance] = answer.text.split(':').map((part) => part.trim());
  return {
    weight,
    answer: plain(answer.text.replace(/:\s*0$|^\*(:.*)?$/, '').replace(':', ' ± ')),
    feedback,
    value,
    tolerance: tolerance.join(':'),
  };
}

function readWeighted(block: string, { ask, explain }: PieceReaders): Answers | Problem {
  const isNumeric = block.startsWith('#');
  const choices = piecesOf(isNumeric ? block.slice(1) : block).map(choiceOf);
  const weighted = (read: (piece: string) => Text): Weighted[] =>
    choices.map(({ weight, text, feedback }) => ({ weight, answer: read(text), feedback: explain(feedback) }));
  if (isNumeric) return numericAnswer(weighted((piece) => plain(unescaped(piece))).map(numberOf));
  const hasWholeAnswer = choices.some(({ weight }) => weight >= 100);
  const answers = block.includes('~')
    ? (hasWholeAnswer ? singleChoice : severalChoices)(weighted(ask))
    : shortAnswer(weighted((piece) => plain(patternOf(piece))));
  if (!(answers instanceof Problem) && choices.some(({ lostItsHash }) => lostItsHash))
    answers.warnings.push(new Problem(importWarnings.emptyFeedback));
  return answers;
}

/** In a short answer such as `p->next`, the arrow pairs nothing. */
function isMatching(block: string): boolean {
  const pieces = piecesOf(block);
  return pieces.length > 1 && !block.startsWith('=%') && pieces.every((piece) => /^=[^#]*->/.test(piece));
}

/** What a question's braces say. `truthNames` are the words for false and true in the question's language. */
export function readAnswers(block: string, readers: PieceReaders, truthNames: [string, string]): Answers | Problem {
  if (block === '') return withoutFeedback({ type: 'essay' });
  if (Math.max(piecesOf(block).length, block.startsWith('>') ? block.split('\n').length : 0) > MAX_ANSWERS)
    return new Problem(importProblems.tooManyAnswers);
  // An ordering has its settings on the first line, and then its items in order.
  if (/^>[\w ]*\n/.test(block))
    return withoutFeedback({ type: 'ordering', options: block.split('\n').slice(1).map(readers.ask) });
  if (isMatching(block)) {
    const pairs = piecesOf(block).map((piece) => {
      const arrow = piece.indexOf('->');
      return { prompt: readers.ask(piece.slice(1, arrow)), option: typed(unescaped(piece.slice(arrow + 2))) };
    });
    return withoutFeedback(matchingKey(pairs));
  }
  const [word = '', whenWrong = '', ...whenRight] = block.split('#');
  // A bare 1 or 0 is a short answer here, not true or false.
  const truth = /\d/.test(toAsciiDigits(word)) ? null : readTruth(word);
  if (truth === null) return readWeighted(block, readers);
  const [wrong, right] = [readers.explain(whenWrong), readers.explain(whenRight.join('#'))];
  return trueOrFalse(truth, truthNames, truth ? [wrong, right] : [right, wrong]);
}
