import { asMarkdown } from '../../text/text-format';

/** No pattern reads past the next opening mark, so a text full of them costs no more than any other. */
const MOODLE_TEX = [
  String.raw`\\\(((?:[^\\]|\\[^()]){1,4000})\\\)`,
  String.raw`\\\[((?:[^\\]|\\[^[\]]){1,4000})\\\]`,
  String.raw`\$\$([^$]{1,4000})\$\$`,
].join('|');
/** Our own rule, except that a Latin letter after the closing sign makes it code, as in `$a.$b`. */
const DOLLARS = String.raw`(?<![\p{Nd}\\$])\$(?!\s)([^$\n]{1,4000})(?<![\s\\])\$(?![\p{Nd}A-Za-z_$])`;
const PATTERNS = { moodle: new RegExp(MOODLE_TEX, 'gu'), all: new RegExp(`${MOODLE_TEX}|${DOLLARS}`, 'gu') };

export interface Formula {
  tex: string;
  isDisplay: boolean;
}

/** On the last line, a percent sign was meant as one, and would hide the rest of the formula. */
const withoutComment = (comment: string): string => (comment.endsWith('\n') ? ' ' : comment.replace(/\\?%/g, '\\%'));

/** TeX on one line, with no bare dollar sign to end it early. */
export const tidyTex = (tex: string): string =>
  tex
    .replace(/\\[^]|%.*\n?/g, (found) => (found.startsWith('%') ? withoutComment(found) : found))
    .replace(/\s+/g, ' ')
    .replace(/\\[^]|\$/g, (found) => (found.endsWith('$') ? '\\$' : found))
    .trim()
    .replace(/(?<!\\)((?:\\\\)*)\\$/, '$1')
    .trim();

/** The text, cut at its formulas. `$$` within a sentence stays within it, as Moodle's teachers mean it to. */
export function splitFormulas(text: string, marks: keyof typeof PATTERNS): (string | Formula)[] {
  const pieces: (string | Formula)[] = [];
  let from = 0;
  for (const match of text.matchAll(PATTERNS[marks])) {
    const tex = tidyTex(match[1] ?? match[2] ?? match[3] ?? match[4] ?? '');
    if (tex === '') continue;
    const end = match.index + match[0].length;
    const isAlone =
      /(^|\n) ?$/.test(text.slice(Math.max(0, match.index - 3), match.index)) &&
      /^ ?(\n|$)/.test(text.slice(end, end + 3));
    const isDisplay = match[2] !== undefined || (match[3] !== undefined && isAlone);
    pieces.push(text.slice(from, match.index), { tex, isDisplay });
    from = end;
  }
  return [...pieces, text.slice(from)];
}

/** A noncharacter, which holds a formula's place while the text around it is escaped. */
const PLACE = '\ufdee';
/** Beside a digit or another formula, a dollar sign would not be read as a formula's. */
const CROWDED = /(?<=[\p{Nd}\ufdee])(?=\ufdee)|(?<=\ufdee)(?=\p{Nd})/gu;

/** Plain text that has formulas in `$ $`, `$$ $$`, `\( \)` or `\[ \]`, as Markdown. Null if it has none. */
export function formulasToMarkdown(text: string): string | null {
  const pieces = splitFormulas(text.replaceAll(PLACE, ''), 'all');
  const formulas = pieces.filter((piece) => typeof piece !== 'string');
  if (formulas.length === 0) return null;
  const marked = pieces.map((piece) => (typeof piece === 'string' ? piece : PLACE)).join('');
  let next = 0;
  return asMarkdown(marked.replace(CROWDED, ' '), 'plain')
    .replace(/([ \n]?)\ufdee([ \n]?)/g, (_place, before: string, after: string) => {
      const { tex, isDisplay } = formulas[next++] ?? { tex: '', isDisplay: false };
      return isDisplay ? `\n\n$$\n${tex}\n$$\n\n` : `${before}$${tex}$${after}`;
    })
    .replace(/\n{3,}/g, '\n\n')
    .trim();
}
