import { foldText } from '@mirqat/domain';
import { piecesIn, textOf, textPiece, type Cell, type Line } from '../pieces';
import { bareLetter, bareNumber, fieldNamed, truthOf } from './labels';

/** Each way of reading a table asks for its cells' texts again. */
const cellTexts = new WeakMap<Cell, string>();

export function cellText(cell: Cell | undefined): string {
  if (!cell) return '';
  const text = cellTexts.get(cell) ?? textOf(piecesIn(cell));
  cellTexts.set(cell, text);
  return text;
}

export const isNumberHeading = (text: string): boolean =>
  /^(م|ت|#|س|(ال)?رقم( السوال| الفقره)?|no\.?|q)$/.test(foldText(text));
export const isQuestionHeading = (text: string): boolean =>
  /^((نص )?(ال)?(سوال|اسيله|عباره|فقره)|question|statement)$/.test(foldText(text));

/** The line that starts a paper's keys. A key table is rewritten as this, and then a line for each key. */
export const KEYS_LINE: Line = { pieces: [textPiece('مفتاح الإجابات')] };

type Pair = [number: Cell | undefined, key: Cell | undefined];

const inTwos = <Item>(items: Item[]): [Item | undefined, Item | undefined][] =>
  items.flatMap((item, index) => (index % 2 === 0 ? [[item, items[index + 1]]] : []));

/** Keys under their numbers, keys after them, and keys before them, as in a table that runs from the left. */
function pairingsOf(rows: Cell[][]): Pair[][] {
  const beside = rows.flatMap(inTwos);
  return [
    inTwos(rows).flatMap(([numbers = [], keys = []]) => numbers.map((cell, column): Pair => [cell, keys[column]])),
    beside,
    beside.map(([key, number]): Pair => [number, key]),
  ];
}

/** Null unless the table gives the keys of numbered questions. `isAnnounced` if a heading has said so. */
export function readKeyTable(all: Cell[][], isAnnounced: boolean): Line[] | null {
  const rows = all.filter((row) => row.length > 1);
  const isHeading = (text: string): boolean => isNumberHeading(text) || isQuestionHeading(text);
  const readings = pairingsOf(rows).flatMap((pairs, order) => {
    const isEntry = ([number, key]: Pair): boolean =>
      !isHeading(cellText(number)) && cellText(number) + cellText(key) !== '';
    if (pairs.some((pair) => isEntry(pair) && bareNumber(cellText(pair[0])) === null)) return [];
    const filled = pairs.filter(isEntry);
    const keys = filled.flatMap(([cell, key]) => {
      const number = bareNumber(cellText(cell));
      return number === null ? [] : { number, text: cellText(key), pieces: key ? piecesIn(key) : [] };
    });
    const marks = keys.filter(({ text }) => bareLetter(text) !== null || truthOf(text) !== null).length;
    if (keys.length === 0) return [];
    const isSure = isAnnounced || rows.flat().some((cell) => fieldNamed(cellText(cell)) === 'answer');
    // Options stand beside their letters too, but their letters never repeat, and they seldom count up from one.
    const isCounting = keys
      .map(({ number }) => number)
      .toSorted((a, b) => a - b)
      .every((number, index) => number === index + 1);
    const isUnlikeOptions = keys.length > 5 || new Set(keys.map(({ text }) => text)).size < keys.length || order < 2;
    return isSure || (marks === keys.length && isCounting && isUnlikeOptions && keys.length > 1) ? { keys, marks } : [];
  });
  const best = readings.toSorted((a, b) => b.marks - a.marks)[0];
  if (!best) return null;
  const given = best.keys.filter(({ text }) => text !== '');
  return [KEYS_LINE, ...given.map(({ number, pieces }) => ({ pieces: [textPiece(`س${number}: `), ...pieces] }))];
}
