/**
 * A Markdown parser recurses into what is nested, and takes time by the square of a paragraph's marks. These limits
 * are checked in one pass without it, so they count what could be formatting, whether or not it turns out to be.
 */
export const MARKDOWN_LIMITS = {
  /** Quotes and lists within each other, or brackets and emphasis. */
  depth: 30,
  paragraphMarks: 2000,
  /** In one paragraph. The parser looks for the end of each through all that follows it. */
  loose: 50,
  /** In the whole text. A list's bullet and a table's cell each count as one. */
  marks: 10_000,
  lines: 5000,
};

export interface MarkdownExcess {
  limit: keyof typeof MARKDOWN_LIMITS;
  /** From 1. */
  line: number;
}

const LIMIT_NAMES = Object.keys(MARKDOWN_LIMITS) as MarkdownExcess['limit'][];

const FENCE = /^(?:`{3,}(?=[^`]*$)|~{3,})/;
const CLOSING_FENCE = /^ {0,3}(`+|~+)[ \t]*$/;
/** An indented fence or an HTML block, after which only a parser could tell where code starts. */
const HIDES_FENCES = /^ {1,3}(?:```|~~~)|^ {0,3}</;
const RULE = /^ {0,3}(?:(?:-[ \t]*){3,}|(?:\*[ \t]*){3,}|(?:_[ \t]*){3,})$/;
const CONTAINER = /[ \t]*(?:>|(?:[-+*]|\d{1,9}[.)])(?=[ \t]|$)|\[\^[^\s\]]{1,999}\]:)/gy;
const STARTS_PARAGRAPH = /^ {0,3}(?:#{1,6}|[-+*])[ \t]+\S/;
const TABLE_RULE = /^[ \t|:-]*$/;
const MARK = /[*_~[\]<`\\&@$]|www\.|:\/\//gi;
/** The search for bare addresses starts again at each sign in a word, which matters only in a very long one. */
const LONG_WORD = /(?<![^ \t\n])[^ \t\n]{256,}/g;
const SIGN_IN_WORD = /[-+.,:;!?'"()]/g;
const LOOSE = /<[!?]|\\``|\]\((?![^\s()]*(?: "[^"(]*")?\))/g;
const BRACKET_OR_EMPHASIS = /[[\]]|\*+|_+|~+/g;
const MOST_AFTER_BRACKET = 2000;

const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;

/** Each line outside fenced code, with its number. One that only ends a paragraph comes back empty. */
function* outsideCode(lines: string[]): Generator<[number, string]> {
  let fence = '';
  let canTell = true;
  for (const [index, line] of lines.entries()) {
    if (fence) {
      if (CLOSING_FENCE.exec(line)?.[1]?.startsWith(fence)) fence = '';
      continue;
    }
    canTell &&= !HIDES_FENCES.test(line);
    fence = canTell ? (FENCE.exec(line)?.[0] ?? '') : '';
    yield [index + 1, fence || RULE.test(line) ? '' : line];
  }
}

/** How deep the pairs go. One that is never closed nests nothing. */
function inlineDepth(text: string): number {
  const open: { sign: string; within: number }[] = [];
  let deepest = 0;
  for (const { 0: run, index } of text.matchAll(BRACKET_OR_EMPHASIS)) {
    const [sign, before, after] = [run.charAt(0), text.charAt(index - 1), text.charAt(index + run.length)];
    const opener = sign === ']' ? '[' : sign !== '[' && before.trim() ? sign : null;
    const at = opener ? open.findLastIndex((pair) => pair.sign === opener) : -1;
    if (at >= 0) {
      // A long run opens many pairs at once.
      const depth = Math.max(...open.splice(at).map(({ within }) => within)) + Math.ceil(run.length / 10);
      const outer = open.at(-1);
      if (outer) outer.within = Math.max(outer.within, depth);
      deepest = Math.max(deepest, depth);
    } else if (sign === '[' || (sign !== ']' && after.trim())) open.push({ sign, within: 0 });
  }
  return deepest;
}

const marksIn = (line: string): number =>
  count(line, MARK) + count(line.match(LONG_WORD)?.join('') ?? '', SIGN_IN_WORD);

/** The first limit that a text passes, if any. Fenced code counts towards none. */
export function markdownExcess(text: string): MarkdownExcess | null {
  const used = { depth: 0, paragraphMarks: 0, loose: 0, marks: 0, lines: 0 };
  const paragraphs: { line: number; text: string }[] = [];
  let columns = 0;
  for (const [line, whole] of outsideCode(text.split(/\r\n?|\n/))) {
    const containers = whole.match(CONTAINER) ?? [];
    const prefix = containers.join('');
    const rest = whole.slice(prefix.length);
    let paragraph = paragraphs.at(-1);
    if (!paragraph || !/[^ \t]/.test(whole) || STARTS_PARAGRAPH.test(whole)) {
      paragraphs.push((paragraph = { line, text: '' }));
      used.paragraphMarks = used.loose = columns = 0;
    }
    if (paragraph.text === '\n') paragraph.line = line;
    paragraph.text += `${rest}\n`;
    // A row that is short of cells is filled up to the table's width.
    if (rest.includes('|') && TABLE_RULE.test(rest)) columns = Math.max(columns, count(rest, /-+/g));
    const marks = marksIn(rest);
    // A list also nests by indentation alone.
    used.depth = containers.length + count(prefix, / {4}|\t/g);
    used.paragraphMarks += marks;
    used.loose += count(rest, LOOSE);
    used.marks += marks + containers.length + Math.max(columns, count(rest, /\|/g));
    used.lines += 1;
    const limit = LIMIT_NAMES.find((name) => used[name] > MARKDOWN_LIMITS[name]);
    if (limit) return { limit, line };
  }
  const tooDeep = paragraphs.find((paragraph) => inlineDepth(paragraph.text) > MARKDOWN_LIMITS.depth);
  return tooDeep ? { limit: 'depth', line: tooDeep.line } : null;
}

/**
 * At each word, the parser's search for bare addresses walks back to any `[` that is still open, which takes minutes in
 * a long paragraph. Such a text may be an ordinary one, so it is not refused: it is parsed without that search.
 */
export const isSlowToAutolink = (text: string): boolean =>
  text
    .split(/\n[ \t\r]*\n/)
    .some((paragraph) => paragraph.includes('[') && paragraph.length - paragraph.indexOf('[') > MOST_AFTER_BRACKET);
