import { foldText, Problem } from '@mirqat/domain';
import { quoted } from '../../../../../platform';
import { placesOf } from '../../option-letters';
import { TICKS } from '../document/symbols';
import { isEmpty, piecesIn, textOf, textPiece, trim, type Cell, type Line, type Piece } from '../pieces';
import { wordWarnings } from '../word.errors';
import { says } from './cues';
import { cellText, isNumberHeading, isQuestionHeading, KEYS_LINE, readKeyTable } from './key-tables';
import {
  bareLetter,
  bareNumber,
  fieldNamed,
  isFirstLetter,
  readField,
  readNumber,
  readOptions,
  truthOf,
} from './labels';

// Teachers lay questions out in tables. Such a table is rewritten here as the lines that would say the same.

const LETTERS = Array.from('أبجدهوزح');
const TICK = new RegExp(`^[${TICKS}√*●⬤]\\ufe0f?$`, 'u');
const GAP: Line = { pieces: [] };

const isFilled = (cell: Cell): boolean => cellText(cell) !== '';
const isTick = (cell: Cell): boolean => TICK.test(cellText(cell));
const letterIn = (cell: Cell | undefined): string | null => bareLetter(cellText(cell));
const openingLetter = (cell: Cell): string | undefined => letterIn(cell) ?? readOptions(piecesIn(cell))[0]?.letter;

function linesIn(cell: Cell | undefined, label: Piece[] = []): Line[] {
  const [first = GAP, ...rest] = [...flatten(cell?.lines ?? [])].filter(({ pieces }) => !isEmpty(pieces));
  const opening = { ...first, pieces: [...label, ...first.pieces], list: label.length > 0 ? undefined : first.list };
  return [opening, ...rest.map((line) => ({ ...line, continues: true }))];
}

const questionLabel = (number: number): Piece[] => [textPiece(`س${number}: `)];

/** The letter keeps its look, which may be what marks the key. */
function optionLines(letter: string, cell: Cell | undefined, labelCell?: Cell): Line[] {
  if (!labelCell && cell && readOptions(piecesIn(cell))[0]?.letter === letter) return linesIn(cell);
  return linesIn(cell, [textPiece(`${letter}) `, labelCell && piecesIn(labelCell)[0]?.look)]);
}

function optionHeading(text: string): string | null {
  const name = foldText(text).replace(/^(?:(?:ال)?(?:خيار|اختيار|بديل|اجابه)|option|choice) ?(?=.)/, '');
  const place = [/^(1|الاولي?)$/, /^(2|الثانيه?)$/, /^(3|الثالثه?)$/, /^(4|الرابعه?)$/, /^(5|الخامسه?)$/].findIndex(
    (one) => one.test(name),
  );
  return bareLetter(text) ?? bareLetter(name) ?? LETTERS[place] ?? null;
}

/** A header, and then a row for each question. With only numbers under «السؤال», the rows are keys. */
function readHeadedTable(rows: Cell[][]): Iterable<Line> | null {
  const start = rows.findIndex((row) => row.length > 1);
  const headings = (rows[start] ?? []).map(cellText);
  const numbers = headings.findIndex(isNumberHeading);
  const asked = headings.findIndex(isQuestionHeading);
  const body = rows.slice(start + 1).filter((row) => row.some(isFilled));
  const isKeys = body.every((row) => bareNumber(cellText(row[asked < 0 ? numbers : asked])) !== null);
  const isKnown = (text: string): boolean => Boolean(fieldNamed(text) ?? optionHeading(text)) || truthOf(text) !== null;
  if (body.length === 0 || !headings.some(isKnown) || (asked < 0 && !isKeys)) return null;
  // Under «السؤال ١ ٢ ٣» stands a row of keys, and no question.
  if (fieldNamed(cellText(body[0]?.[asked])) === 'answer') return null;
  // An answer sheet has a column for each letter, and a tick under the right one.
  const isSheet = isKeys && body.every((row) => row.filter(isFilled).length === 2 && row.some(isTick));
  if (isKeys && !isSheet && headings.filter((text) => fieldNamed(text) === 'answer').length !== 1) return null;

  const unread = headings.filter(
    (text, column) =>
      column !== numbers && column !== asked && !isKnown(text) && body.some((row) => cellText(row[column])),
  );
  const warnings = unread.map((column) => new Problem(wordWarnings.unreadColumn, { column: quoted(column) }));
  const linesOf = (row: Cell[], index: number): Line[] => {
    if (row.length !== headings.length) return [GAP, ...readRow(row)];
    const number = bareNumber(cellText(row[numbers < 0 && isKeys ? asked : numbers])) ?? index + 1;
    const [options, fields]: [Line[], Line[]] = [[], []];
    for (const [column, heading] of headings.entries()) {
      const [cell, letter] = [row[column], optionHeading(heading)];
      if (!cell || !isFilled(cell) || column === numbers || column === asked) continue;
      if (fieldNamed(heading)) fields.push(...linesIn(cell, [textPiece(`${heading}: `)]));
      else if (isSheet || truthOf(heading) !== null) fields.push({ pieces: [textPiece(`الإجابة: ${heading}`)] });
      else if (letter) options.push(...optionLines(letter, cell));
    }
    const stem = isKeys ? [{ pieces: questionLabel(number) }] : linesIn(row[asked]);
    const isNumbered = stem[0] !== undefined && readNumber(stem[0])?.isDoubtful === false && (isKeys || numbers < 0);
    return [GAP, ...(isNumbered ? stem : linesIn(row[asked], questionLabel(number))), ...options, ...fields];
  };
  function* lines(): Generator<Line> {
    yield* [...rows.slice(0, start).flatMap(readRow), ...(isKeys ? [KEYS_LINE] : []), { pieces: [], warnings }];
    for (const [index, row] of body.entries()) yield* linesOf(row, index);
  }
  return lines();
}

/** In a table that runs from the left, an Arabic row's first cell is its last. */
function inReadingOrder(row: Cell[]): Cell[] {
  const filled = row.filter(isFilled);
  // A letter that only the dictionary's order has so late, such as «س», is a variable.
  const places = filled
    .flatMap((cell) => placesOf(openingLetter(cell) ?? '')[0] ?? [])
    .filter((place) => place < LETTERS.length);
  const [first, last] = [filled[0], filled.at(-1)];
  const isDescending =
    places.length > 1 && places.every((place, index) => index === 0 || place < (places[index - 1] ?? 0));
  const endsInNumber =
    filled.length === 2 && places.length === 0 && bareNumber(cellText(last)) !== null && cellText(first).length > 12;
  const endsInLetter =
    filled.length === 2 && places.length === 1 && letterIn(last) !== null && !fieldNamed(cellText(first));
  return isDescending || endsInNumber || endsInLetter ? row.toReversed() : row;
}

/** A question and then its options, with no letters, in the cells of one row. */
function isWholeQuestion(cells: Cell[]): boolean {
  const [stem, ...rest] = cells;
  const isUnlettered = rest.slice(0, -1).every((cell) => openingLetter(cell) === undefined);
  const asks = /[؟?:]$/.test(cellText(stem)) || (letterIn(rest.at(-1)) !== null && cellText(stem).length > 12);
  return rest.length > 2 && rest.length <= LETTERS.length && isUnlettered && asks;
}

function readRow(raw: Cell[]): Line[] {
  const row = inReadingOrder(raw).filter(({ isCovered }) => !isCovered);
  const cells = row.filter(isFilled);
  const lines: Line[] = [];
  const number = cells.length > 1 && letterIn(cells[1]) === null ? bareNumber(cellText(cells[0])) : null;
  if (number !== null) cells.shift();
  if (isWholeQuestion(cells)) {
    const key = letterIn(cells.at(-1)) === null ? [] : linesIn(cells.pop(), [textPiece('الإجابة: ')]);
    const [stem, ...options] = cells;
    const label = number === null ? [] : questionLabel(number);
    return [
      ...linesIn(stem, label),
      ...options.flatMap((cell, place) => optionLines(LETTERS[place] ?? '', cell)),
      ...key,
    ];
  }
  if (number !== null) lines.push(...linesIn(cells.shift(), questionLabel(number)));
  // Boxes for a tick stand either before every option or after every one.
  const isTickFirst = row[0] !== undefined && (!isFilled(row[0]) || isTick(row[0]));
  let tick: Piece[] = [];
  for (let cell = cells.shift(); cell; cell = cells.shift()) {
    const [text, letter, last] = [cellText(cell), letterIn(cell), lines.at(-1)];
    const isAfterOption = last !== undefined && readOptions(last.pieces).length > 0;
    const start = lines.length;
    if (TICK.test(text) && isTickFirst && cells.length > 0) tick = [textPiece(' ✓')];
    else if (last && TICK.test(text) && isAfterOption) last.pieces.push(textPiece(' ✓'));
    else if (last && cells.length === 0 && (letter ? isAfterOption : truthOf(text) !== null))
      lines.push(...linesIn(cell, [textPiece('الإجابة: ')]));
    else if (letter) lines.push(...optionLines(letter, cells.shift(), cell));
    else if (fieldNamed(text.replace(/:$/, '')) && cells.length > 0)
      lines.push(...linesIn(cells.shift(), [textPiece(`${text.replace(/:$/, '')}: `)]));
    else lines.push(...linesIn(cell));
    lines[start]?.pieces.push(...tick.splice(0));
  }
  return lines;
}

/** Letters above their options go up or down evenly. In «أ | س | ج | ب» every other one is an option's text. */
function isLetterRow(row: Cell[]): boolean {
  const places = row.filter(isFilled).map((cell) => placesOf(letterIn(cell) ?? ''));
  return [0, -1].some((alphabet) => {
    const [first = NaN, second = NaN, ...rest] = places.map((one) => one.at(alphabet) ?? NaN);
    const step = second - first;
    return [1, 2].includes(Math.abs(step)) && rest.every((place, index) => place === second + step * (index + 1));
  });
}

function* readRows(rows: Cell[][]): Generator<Line> {
  for (let index = 0; index < rows.length; index++) {
    const [row = [], below = []] = [rows[index], rows[index + 1]];
    if (!isLetterRow(row) || below.length !== row.length) yield* readRow(row);
    else {
      const pairs = inReadingOrder(row).filter(isFilled);
      yield* pairs.flatMap((cell) => optionLines(letterIn(cell) ?? '', below[row.indexOf(cell)], cell));
      index++;
    }
  }
}

function hasOptions(rows: Cell[][]): boolean {
  const lines = rows.flat().flatMap((cell) => cell.lines);
  const lettersIn = ({ pieces }: Line): string[] => {
    const table = tableIn({ pieces });
    if (table) return hasOptions(table) ? LETTERS : [];
    return [bareLetter(textOf(pieces)) ?? readOptions(trim(pieces)).map(({ letter }) => letter)].flat();
  };
  const places = new Set<number>();
  return lines.some((line) => {
    for (const place of lettersIn(line).flatMap(placesOf)) places.add(place);
    return places.has(0) && places.has(1);
  });
}

function holdsQuestions(rows: Cell[][]): boolean {
  return rows.some((row) => {
    const cells = row.filter(isFilled);
    const isNumbered = bareNumber(cellText(cells[0])) !== null;
    const isStatement =
      isNumbered &&
      cellText(cells[1]).length > 12 &&
      cells.length === 3 &&
      (truthOf(cellText(cells[2])) !== null || /^\(\s*\)$/.test(cellText(cells[2])));
    const hasLabel = cells.some(({ lines }) =>
      lines.some((line) => readNumber(line)?.isNamed === true || readField(line.pieces)?.name === 'answer'),
    );
    return isStatement || hasLabel || isWholeQuestion(cells.slice(Number(isNumbered)));
  });
}

export function tableIn({ pieces: [piece] }: Line): Cell[][] | null {
  return piece?.embedded?.kind === 'table' ? piece.embedded.rows : null;
}

/** A table of data may have lettered rows too. It is known by the real options that follow it. */
function isBeforeOptions(rows: Cell[][], next: Line | undefined): boolean {
  const nextRow = next && tableIn(next)?.[0]?.filter(isFilled)[0];
  const letter = nextRow ? openingLetter(nextRow) : readOptions(trim(next?.pieces ?? []))[0]?.letter;
  return letter !== undefined && isFirstLetter(letter) && !rows.flat().some((cell) => /[؟?]$/.test(cellText(cell)));
}

/** Null for a table of data. */
function rewrite(rows: Cell[][], previous: Line | undefined, next: Line | undefined): Iterable<Line> | null {
  const titles = [previous?.pieces ?? [], ...(rows[0] ?? []).map(piecesIn)];
  const isAnnouncedAsKeys = titles.some((title) => says('keys', title));
  const isFrame = rows.every((row) => row.length === 1);
  if (!isFrame && isBeforeOptions(rows, next)) return null;
  const rewritten = readHeadedTable(rows) ?? readKeyTable(rows, isAnnouncedAsKeys);
  return rewritten ?? (isFrame || hasOptions(rows) || holdsQuestions(rows) ? readRows(rows) : null);
}

/** Rewrites the tables that lay out questions, options or keys, one at a time. A table of data stays one. */
export function* flatten(lines: Line[]): Generator<Line> {
  const filled = lines.filter(({ pieces }) => !isEmpty(pieces));
  let place = -1;
  for (const line of lines) {
    if (line === filled[place + 1]) place++;
    const rows = tableIn(line);
    const rewritten = rows && rewrite(rows, filled[place - 1], filled[place + 1]);
    if (rewritten) yield* rewritten;
    else if (!rows) yield { ...line, pieces: trim(line.pieces) };
    else
      yield { ...line, warnings: rows.flat().flatMap((cell) => cell.lines.flatMap(({ warnings = [] }) => warnings)) };
  }
}
