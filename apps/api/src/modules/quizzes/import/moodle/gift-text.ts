import type { MoodleFormat } from './text-reader';

/** Escaped characters hide as noncharacters, which Unicode keeps for this, while the text is split at the real ones. */
const ESCAPABLE = '\\~=#{}:*n';
const FIRST_STAND_IN = 0xfdd0;
const STAND_INS = /[\ufdd0-\ufdd8]/g;

const FORMATS = ['html', 'markdown', 'plain', 'moodle'] as const;
const FORMAT = /^\s*\[(html|markdown|plain|moodle)\]/;

export function hideEscapes(text: string): string {
  return text
    .replace(STAND_INS, '')
    .replace(/\\([\\~=#{}:*n])/g, (_escape, character: string) =>
      String.fromCharCode(FIRST_STAND_IN + ESCAPABLE.indexOf(character)),
    );
}

const FORMULA =
  /(?<!\\)\\\((?:[^\\\n]|\\[^()\n]){1,1000}\\\)|(?<![\\$\p{Nd}])(\$\$?)(?!\s)[^$\n]{1,1000}(?<!\s)\1(?![\p{Nd}A-Za-z])/gu;
/** Its writer escaped it already, or it is no formula and runs from one answer into the next. */
const HAS_GIFT = /[~#]|\s=\S|\{\s*=|->|\\[\\={}:]/;

/** GIFT wants `\frac\{1\}\{2\}`, which no teacher types. This escapes formulas that were typed as plain TeX. */
export const escapeFormulas = (text: string): string =>
  text.replace(FORMULA, (formula) =>
    HAS_GIFT.test(formula) || formula.split('{').length !== formula.split('}').length || /^[^{]*\}/.test(formula)
      ? formula
      : formula.replace(/[\\={}:]/g, '\\$&'),
  );

export const formatOf = (piece: string): MoodleFormat | undefined => {
  const name = FORMAT.exec(piece)?.[1];
  return FORMATS.find((format) => format === name);
};

/** A piece of GIFT without its format's name and its escapes. */
export const unescaped = (piece: string): string =>
  piece.replace(FORMAT, '').replace(STAND_INS, (standIn) => {
    const character = ESCAPABLE.charAt(standIn.charCodeAt(0) - FIRST_STAND_IN);
    return character === 'n' ? '\n' : character;
  });

/** A short answer, with its own asterisks as `\*`. Moodle's export escapes that backslash, and a person does not. */
export const patternOf = (piece: string): string => unescaped(piece.replaceAll('\ufdd7', '\\*')).trim();
