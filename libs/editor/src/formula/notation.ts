import { FUNCTIONS } from './signs';

export type Notation = 'arabic' | 'latin';

const ARABIC_DIGITS = '٠١٢٣٤٥٦٧٨٩';
const LETTERS = { x: 'س', y: 'ص', z: 'ع', a: 'أ', b: 'ب', c: 'ج', d: 'د', k: 'ك', m: 'م', n: 'ن' };
const NAMES = Object.entries({ ...FUNCTIONS, ...LETTERS });

/** Digits and their signs as the notation writes them, whichever keyboard typed them. The length never changes. */
export function withDigitsOf(notation: Notation, text: string): string {
  const latin = text
    .replace(/[٠-٩]/g, (digit) => String(ARABIC_DIGITS.indexOf(digit)))
    .replaceAll('٫', '.')
    .replaceAll('،', ',')
    .replaceAll('٪', '%');
  if (notation === 'latin') return latin;
  return latin
    .replace(/(\d)\.(?=\d)/g, '$1٫')
    .replace(/\d/g, (digit) => ARABIC_DIGITS.charAt(Number(digit)))
    .replaceAll(',', '،')
    .replaceAll('%', '٪');
}

/** Also renames the functions and the usual unknowns, as from «جا س» to "sin x". */
export function inNotation(notation: Notation, text: string): string {
  const names = new Map(NAMES.map(([latin, arabic]) => (notation === 'arabic' ? [latin, arabic] : [arabic, latin])));
  return withDigitsOf(notation, text).replace(/\p{L}+/gu, (word) => names.get(word) ?? word);
}

/** The letters decide, and then the digits. Commands and ordinary words do not count. */
export function notationOf(tex: string): Notation {
  const symbols = tex.replace(/\\(?:text|begin|end)\{[^}]*\}|\\[a-z]+/gi, '');
  return /[ء-ي]/.test(symbols) || (/[٠-٩]/.test(symbols) && !/[a-z]/i.test(symbols)) ? 'arabic' : 'latin';
}

const TURNED: Record<string, string> = { '→': '←', '←': '→', '⇒': '⇐', '⇐': '⇒' };

/** An Arabic formula is drawn with its arrows turned, which a text box does not do. Doing this twice undoes it. */
export const withArrowsOf = (notation: Notation, text: string): string =>
  notation === 'latin' ? text : text.replace(/[→←⇒⇐]/g, (arrow) => TURNED[arrow] ?? arrow);
