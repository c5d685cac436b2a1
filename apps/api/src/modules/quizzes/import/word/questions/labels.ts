import { foldText, toAsciiDigits } from '@mirqat/domain';
import { placesOf } from '../../option-letters';
import { CROSSES, TICKS } from '../document/symbols';
import { slice, textOf, trim, type Line, type Piece } from '../pieces';

/** Every label stands within this many characters of its line's start. */
const HEAD_LENGTH = 120;
const headOf = (pieces: Piece[]): string => toAsciiDigits(textOf(pieces).slice(0, HEAD_LENGTH));

const UNITS = ['اول', 'ثاني', 'ثالث', 'رابع', 'خامس', 'سادس', 'سابع', 'ثامن', 'تاسع', 'عاشر'];
const TENS = ['عشر', 'عشرون', 'ثلاثون', 'اربعون', 'خمسون', 'ستون', 'سبعون', 'ثمانون', 'تسعون'];

/** «الحادي والعشرون» is 21. Null unless every word is a number's. */
function ordinalOf(words: string): number | null {
  const values = foldText(words)
    .split(' ')
    .filter((word) => word !== 'و')
    .map((word) => {
      const bare = word.replace(/^و?ال/, '').replace('حادي', 'اول').replace(/ين$/, 'ون');
      return UNITS.indexOf(bare) + 1 || 10 * (TENS.indexOf(bare) + 1) || NaN;
    });
  return values.reduce((sum, value) => sum + value, 0) || null;
}

const ORDINAL = /^السـ*[ؤو]ـ*ال\s+(ال\p{L}+(?:\s+عشر(?!\p{L})|\s+و ?ال\p{L}+[وي]ن(?!\p{L}))?)\s*(?:[:\-–/.)]+|$)/u;
const NAMED =
  /^(?:(?:ال)?سـ*[ؤو]ـ*ال(?:\s+رقم)?|question)\s*[:(/]?\s*(\d{1,4})(?!\d)\s*\)?\s*(?:[:/.)]|[-–](?!\d))*|^(?:سـ?|q)\s*(?:\(\s*(\d{1,4})\s*\)\s*:?|[/.]?\s*(\d{1,4})\s*(?::-(?!\d)|[:/.)\-–]))/i;
/** A dash that stands apart from the bracket is a minus, unless a word follows it. */
const DASH = String.raw`[-–](?=\s)|\s+[-–](?=\s+\p{L}{3})`;
const NUMBER = new RegExp(
  String.raw`^([([]?)\s*(\d{1,4})\s*([)\]](?:\s*:|\s*\.(?![\d.])|${DASH})?|[.:/\-–ـ_]|\t)`,
  'u',
);

export interface Numbered {
  number: number;
  /** It says «السؤال» or «س», so it is no item of a list inside a question. */
  isNamed: boolean;
  /** Equal for the items of one list. */
  series: string;
  /** It could as well be arithmetic, such as «3 - 2» or «1.5». */
  isDoubtful: boolean;
  rest: Piece[];
}

export function readNumber({ pieces, list }: Line): Numbered | null {
  const head = headOf(pieces);
  const [named, ordinal, bare] = [NAMED.exec(head), ORDINAL.exec(head), NUMBER.exec(head)];
  const number = named
    ? Number(named[1] ?? named[2] ?? named[3])
    : ordinal
      ? ordinalOf(ordinal[1] ?? '')
      : bare && Number(bare[2]);
  const label = (named ?? ordinal ?? bare)?.[0];
  if (number === null || label === undefined) return null;
  const after = head.slice(label.length);
  if (bare && !list && /[.:/]$/.test(label) && /^\d/.test(after)) return null;
  const startsAsSum = /^\s*\d/.test(after) || (/\d /.test(label) && !/^\s*\p{L}{2}/u.test(after));
  return {
    number,
    isNamed: !bare,
    series: list ?? (ordinal ? 'ordinal' : label.trim().replace(/\d/g, '')),
    isDoubtful: !list && !ordinal && /[-–\t]$|^\d+ ?[:/]$/.test(label) && startsAsSum,
    rest: trim(slice(pieces, label.length)),
  };
}

export interface Option {
  /** Empty for an item of a list that has no letters. */
  letter: string;
  label: Piece[];
  content: Piece[];
}

const MARK = `[${TICKS}${CROSSES}*•○●☐]`;
const LETTER = String.raw`([([]? ?)([A-Ja-jأاإبجدهوزحتثخ])ـ?( ?[)\]](?: ?[.:](?=\s)|${DASH})?| ?[.:/\-–]|(?<=ـ)(?= )|(?=\t))`;
const OPTION = new RegExp(String.raw`(?<=^|\s)(?:${MARK}\ufe0f? ?)?${LETTER}`, 'gu');
const SPACED_MARK = new RegExp(`^${MARK}\\ufe0f? `, 'u');
const MAX_LABELS_TRIED = 200;

interface Label {
  start: number;
  end: number;
  letter: string;
  signs: string;
  /** A tab or a wide space stands before it. */
  isApart: boolean;
}

function labelsIn(text: string): Label[] {
  const labels: Label[] = [];
  for (const { 0: whole, 1: opening = '', 2: letter = '', 3: closing = '', index } of text.matchAll(OPTION)) {
    const [start, end] = [index + whole.length - whole.trimStart().length, index + whole.length];
    // "e.g." and "E-mail" are words.
    if (/^[a-z][.:/-][a-z]/i.test(text.slice(end - 2, end + 1))) continue;
    const isApart = /\t ?$|\s\s$/.test(text.slice(Math.max(0, start - 2), start));
    const signs = opening.trim() + closing.replace(/(?<=[)\]])\s+[-–]$/, '');
    // In «ج) 5 ✓ د) 6» the tick ends the option before it.
    const tick = start > 0 && !isApart ? (SPACED_MARK.exec(text.slice(start, end))?.[0] ?? '') : '';
    if (labels.push({ start: start + tick.length, end, letter, signs, isApart }) === MAX_LABELS_TRIED) break;
  }
  return labels;
}

export const isFirstLetter = (letter: string): boolean => placesOf(letter).includes(0);
const follows = (letter: string, previous: string): boolean =>
  placesOf(letter).some((place) => placesOf(previous).includes(place - 1));

/** After a single space, only the next letter, written in the same way and outside any bracket, starts an option. */
function optionsFrom(pieces: Piece[], text: string, [first, ...later]: Label[], nextLetter?: string): Option[] {
  if (!first) return [];
  const taken = [first];
  for (const label of later) {
    const last = taken.at(-1) ?? first;
    const between = text.slice(last.end, label.start);
    const isBracketed = between.split('(').length > between.split(')').length;
    const isNext =
      label.signs === first.signs && follows(label.letter, last.letter) && !isBracketed && between.trim() !== '';
    const isNew = label.letter !== nextLetter && taken.every(({ letter }) => letter !== label.letter);
    if (isNew && (isNext || (label.isApart && label.signs !== ''))) taken.push(label);
  }
  return taken.map(({ start, end, letter }, index) => ({
    letter,
    label: slice(pieces, start, end),
    content: trim(slice(pieces, end, taken[index + 1]?.start)),
  }));
}

/** The options of a line that starts with one. `nextLetter` opens the following line, so it is not looked for here. */
export function readOptions(pieces: Piece[], nextLetter?: string): Option[] {
  const text = textOf(pieces);
  const labels = labelsIn(text);
  return labels[0]?.start === 0 ? optionsFrom(pieces, text, labels, nextLetter) : [];
}

/** Options that stand on their question's own line. Two letters alone may only be points of a figure. */
export function splitOptions(pieces: Piece[]): { stem: Piece[]; options: Option[] } | null {
  const text = textOf(pieces);
  const labels = labelsIn(text);
  const from = labels.findLastIndex(({ letter }) => isFirstLetter(letter));
  const first = labels[from];
  const options = first ? optionsFrom(pieces, text, labels.slice(from)) : [];
  if (
    !first ||
    options.length < (first.isApart ? 2 : 3) ||
    options.some(({ content }) => /^[و،,]?$/.test(textOf(content)))
  )
    return null;
  return { stem: trim(slice(pieces, 0, first.start)), options };
}

/** By their folded names. */
const FIELD_NAMES = {
  answer:
    /^((رمز )?(ال)?(اجابه|جواب)( (الصحيحه?|النموذجيه))?( هي| هو)?|(الحل|الخيار|الاختيار) الصحيح( هو)?|(correct )?answer|ans|key)$/,
  explanation: /^((ال)?(شرح|حل|تفسير|تعليل|توضيح)( الاجابه| الحل)?|(طريقه|خطوات) الحل|explanation|solution|feedback)$/,
  skill: /^((ال)?مهاره|skill)$/,
  difficulty: /^((مستوي |درجه )?(ال)?صعوبه|المستوي|difficulty|level)$/,
  points: /^((ال)?درجه|points?|marks?)$/,
  type: /^((ال)?نوع( السوال)?|type)$/,
};
export type FieldName = keyof typeof FIELD_NAMES;

export function fieldNamed(name: string): FieldName | undefined {
  const folded = foldText(name.slice(0, HEAD_LENGTH));
  return (Object.keys(FIELD_NAMES) as FieldName[]).find((field) => FIELD_NAMES[field].test(folded));
}

const ORNAMENT = new RegExp(`^(?:[${TICKS}•●*■←⇦👈💡]\\ufe0f? ?)+`, 'u');

/** Without the tick or bullet before it, or the brackets around all of it. */
function undecorated(pieces: Piece[]): Piece[] {
  const text = textOf(pieces);
  if (/^(\([^()]*\)|\[[^[\]]*\])$/.test(text)) return trim(slice(pieces, 1, text.length - 1));
  const ornament = ORNAMENT.exec(text)?.[0];
  return ornament ? slice(pieces, ornament.length) : pieces;
}

/** A line such as «الإجابة: ب». Before a single letter the colon may be missing, or be a dash. */
export function readField(line: Piece[]): { name: FieldName; value: Piece[] } | null {
  const pieces = undecorated(line);
  const head = headOf(pieces);
  const label = /^([\p{L}\p{M} ]{2,30})(?:[:：/=←→⇦⇨](?:-(?=\s))?|\t|$)/u.exec(head);
  const short = /^([\p{L}\p{M} ]{2,30}?) ?[-–]?(?=(?:\( ?\p{L}ـ? ?\)| \p{L}ـ?)\.?$)/u.exec(head);
  for (const found of [label, short]) {
    const name = found && fieldNamed(found[1] ?? '');
    const value = name ? trim(slice(pieces, found[0].length)) : [];
    // «• الحل» may be an item of a list.
    if (name && (pieces === line || value.length > 0)) return { name, value };
  }
  return null;
}

const LATER_FIELD =
  /(?:\t| {2}|\s[|\-–]\s|[،؛]\s|\s(?=\([^()]{2,30}: ?\p{L}ـ? ?\)\s*$))\s{0,200}(\(?([\p{L}\p{M} ]{2,30})[:：])/gu;

/** «المهارة: الجبر    الصعوبة: سهل» is two lines. */
export function splitFields(line: Line): Line[] {
  const text = textOf(line.pieces);
  const cuts = Array.from(text.slice(0, 5000).matchAll(LATER_FIELD)).filter(([, , name = '']) => fieldNamed(name));
  const starts = [0, ...cuts.map(({ 0: whole, 1: label = '', index }) => index + whole.length - label.length)];
  return starts.map((start, place) => ({
    ...(place === 0 && line),
    pieces: trim(slice(line.pieces, start, cuts[place]?.index)),
  }));
}

/** The letter of «ب», «(ب)» or «ب-» when nothing else is there. */
export function bareLetter(text: string): string | null {
  const letter = /^[([]? ?(\p{L})ـ? ?[)\].\-–:/]?\.?$/u.exec(text.trim())?.[1];
  return letter !== undefined && placesOf(letter).length > 0 ? letter : null;
}

export function bareNumber(text: string): number | null {
  const digits = /^(?:س|q|(?:ال)?سوال)? ?[([]? ?(\d{1,4}) ?[)\].\-–:/]?$/.exec(foldText(text.slice(0, 30)))?.[1];
  return digits === undefined ? null : Number(digits);
}

const TRUE = new RegExp(`^([${TICKS.replace('☒', '')}√]|صح|صحيحه?|صواب|ص|true|t)$`, 'u');
const FALSE = new RegExp(`^([${CROSSES}☒×x]|خطا|خاطيه?|خ|false|f)$`, 'u');

export function truthOf(text: string): 1 | 0 | null {
  const word = foldText(text.slice(0, 30)).replace(/^\( ?| ?\)$|\.$|^(ال)?عباره /g, '');
  return TRUE.test(word) ? 1 : FALSE.test(word) ? 0 : null;
}

/** The bracket at either end of a statement, which is empty or says whether it is true. */
export function splitTruth(pieces: Piece[]): { statement: Piece[]; truth: 1 | 0 | null; sign: string } | null {
  const text = textOf(pieces);
  const tail = text.slice(-40);
  const [last, first] = [
    new RegExp(`(?:\\(([^()]*)\\)|([${TICKS}${CROSSES}])\\ufe0f?) ?\\.?$`, 'u').exec(tail),
    /^\(([^()]{0,30})\)/.exec(text),
  ];
  for (const found of [last, first]) {
    const sign = (found?.[1] ?? found?.[2] ?? '').trim();
    if (!found || (truthOf(sign) === null && !/^[.…_ ]*$/.test(sign))) continue;
    const statement = found === last ? slice(pieces, 0, text.length - found[0].length) : slice(pieces, found[0].length);
    return { statement: trim(statement), truth: truthOf(sign), sign };
  }
  return null;
}
