import type { Problem } from '@mirqat/domain';

export interface Look {
  bold?: boolean;
  italic?: boolean;
  underline?: boolean;
  strike?: boolean;
  script?: 'sup' | 'sub';
  /** Six hexadecimal digits. Black and the greys count as none. */
  colour?: string;
  /** The marker pen, or the shading of the text, its paragraph or its cell. */
  highlight?: string;
  link?: string;
}

export interface Equation {
  /** Empty if it has parts that pandoc would drop. */
  omml: string;
  /** Set once all the file's equations have been converted. */
  tex?: string | Problem;
}

export interface Picture {
  bytes: Buffer;
  /** The shares that Word hides at the left, top, right and bottom. */
  crop: number[];
  turn: { degrees: number; flip: boolean; flop: boolean };
  /** Set once it has been cut and turned. */
  address?: string | Problem;
}

export type Embedded =
  | { kind: 'equation'; equation: Equation; isDisplay: boolean }
  | { kind: 'picture'; picture: Picture; alt: string; isFloating: boolean }
  | { kind: 'table'; rows: Cell[][] }
  /** What cannot be read, and costs its question. */
  | { kind: 'loss'; problem: Problem };

/** Text that looks the same throughout, or one thing that is not text. */
export interface Piece {
  text: string;
  look: Look;
  embedded?: Embedded;
}

/** A paragraph, or the part of one up to a line break. */
export interface Line {
  pieces: Piece[];
  style?: 'title' | 'heading';
  /** Names the list and level from which Word made the label at its start. */
  list?: string;
  /** It is in the same paragraph or cell as the line before it. */
  continues?: boolean;
  warnings?: Problem[];
}

export interface Cell {
  lines: Line[];
  columns: number;
  /** It is the lower part of a merged cell. */
  isCovered: boolean;
}

/** Stands for what is not text, so that an offset in a line's text is also one in its pieces. */
export const OBJECT = '\ufffc';

export const textPiece = (text: string, look: Look = {}): Piece => ({ text, look });
export const embed = (embedded: Embedded, look: Look = {}): Piece => ({ text: OBJECT, look, embedded });

/** Raised and lowered text is hidden, so that «س²» is never taken for the label «س2». */
export const textOf = (pieces: Piece[]): string =>
  pieces.map(({ text, look }) => (look.script ? text.replace(/\S/g, OBJECT) : text)).join('');

export const wordsOf = (pieces: Piece[]): string =>
  pieces
    .map(({ text, embedded }) => (embedded ? ' … ' : text))
    .join('')
    .replace(/\s+/g, ' ')
    .trim();

export const isEmpty = (pieces: Piece[]): boolean => pieces.every(({ text }) => text.trim() === '');

export const hasWords = (pieces: Piece[]): boolean => textOf(pieces).replaceAll(OBJECT, '').trim() !== '';

export function slice(pieces: Piece[], from: number, to = Infinity): Piece[] {
  let start = 0;
  return pieces.flatMap((piece) => {
    const text = piece.text.slice(Math.max(0, from - start), Math.max(0, to - start));
    start += piece.text.length;
    return text === '' ? [] : { ...piece, text };
  });
}

export function trim(pieces: Piece[]): Piece[] {
  const text = textOf(pieces);
  return slice(pieces, text.length - text.trimStart().length, text.trimEnd().length);
}

export const joinLines = (lines: Piece[][]): Piece[] =>
  lines.filter((line) => !isEmpty(line)).flatMap((line, index) => (index === 0 ? line : [textPiece('\n'), ...line]));

export const piecesIn = ({ lines }: Cell): Piece[] => trim(joinLines(lines.map(({ pieces }) => pieces)));

/** Everything that is not text, including what stands in tables. */
export const embeddedIn = (pieces: Piece[]): Embedded[] =>
  pieces.flatMap(({ embedded }) => {
    if (embedded?.kind !== 'table') return embedded ?? [];
    return [embedded, ...embedded.rows.flat().flatMap((cell) => embeddedIn(piecesIn(cell)))];
  });
