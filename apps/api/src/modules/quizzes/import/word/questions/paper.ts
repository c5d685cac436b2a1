import type { Problem } from '@mirqat/domain';
import { paced } from '../../../../../platform';
import { isEmpty, textOf, type Line, type Piece } from '../pieces';
import { cellText } from './key-tables';
import {
  isFirstLetter,
  readField,
  readNumber,
  readOptions,
  splitFields,
  splitOptions,
  splitTruth,
  type FieldName,
  type Numbered,
  type Option,
} from './labels';
import { flatten, tableIn } from './tables';

const LOOK_AHEAD = 60;
const MOST_WARNINGS = 20;

/** A line that is not empty, with each thing that its start could mean. */
export interface PaperLine extends Line {
  followsGap: boolean;
  numbered: Numbered | null;
  /** That of the option which it seems to start with. */
  letter?: string;
  field: ReturnType<typeof readField>;
}

export interface Passage {
  lines: Piece[][];
  /** The number of its last question, where the paper says it. */
  lastNumber: number | null;
  /** The paper says that it is a passage. */
  isAnnounced: boolean;
  /** The paper says where it ends. */
  isClosed: boolean;
}

/** A question as the paper has it, before its key is worked out. */
export interface Item {
  numbered: Numbered | null;
  stem: Piece[][];
  /** The numbered or bulleted lines at the end of the stem, which are its options if it has no lettered ones. */
  listed: Option[];
  options: Option[];
  answers: Piece[][];
  explanation: Piece[][];
  labels: Partial<Record<Exclude<FieldName, 'answer' | 'explanation'>, string>>;
  passage: Passage | null;
  isInTrueOrFalse: boolean;
  problem?: Problem;
  warnings: Problem[];
  /** About what follows it and belongs to no question. */
  strays: Problem[];
}

export const isAnswered = ({ options, answers, stem }: Item): boolean =>
  options.length > 0 || answers.length > 0 || splitTruth(stem.at(-1) ?? []) !== null;

function* splitLines(body: Line[]): Generator<Line> {
  for (const line of flatten(body)) yield* splitFields(line);
}

export async function paperLinesOf(body: Line[]): Promise<PaperLine[]> {
  // Telling a table's layout asks for all its cells' texts at once, so they are worked out beforehand.
  for await (const row of paced(body.flatMap((line) => tableIn(line) ?? []))) row.forEach(cellText);
  const lines: PaperLine[] = [];
  let followsGap = false;
  let carried: Problem[] = [];
  for await (const line of paced(splitLines(body))) {
    const { pieces } = line;
    const warnings = line.warnings ? [...carried, ...line.warnings].slice(0, MOST_WARNINGS) : carried;
    // A row of dashes parts questions as an empty line does.
    const isGap = isEmpty(pieces) || /^[-–—=*_ـ ]{5,}$/.test(textOf(pieces));
    const [numbered, field] = [readNumber(line), readField(pieces)];
    if (!isGap) lines.push({ ...line, warnings, followsGap, numbered, field, letter: readOptions(pieces)[0]?.letter });
    [followsGap, carried] = [isGap, isGap ? warnings : []];
  }
  return lines;
}

export const opensOptions = (line: PaperLine | undefined): boolean => isFirstLetter(line?.letter ?? '');

/** The lines after one, as far as is worth looking. */
export const linesAfter = (lines: PaperLine[], index: number): PaperLine[] =>
  lines.slice(index + 1, index + 1 + LOOK_AHEAD);

/** Whether a numbered line has options or an answer of its own, as an item of a mere list has not. */
export function asks(lines: PaperLine[], index: number): boolean {
  const own = lines[index]?.numbered;
  if (own && (splitOptions(own.rest) ?? splitTruth(own.rest))) return true;
  const next = linesAfter(lines, index).find(
    (line) => line.numbered?.isDoubtful === false || opensOptions(line) || line.field?.name === 'answer',
  );
  if (!next?.numbered) return next !== undefined;
  const [first, second] = linesAfter(lines, index).map(({ numbered }) => numbered);
  // Its options may be numbered.
  return first?.number === 1 && !first.isNamed && first.series !== own?.series && second?.series === first.series;
}
