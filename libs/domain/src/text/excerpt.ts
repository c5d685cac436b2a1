import { texAsLine } from './tex-as-line';
import type { TextFormat } from './text-format';

export const EXCERPT_LENGTH = 150;

/** What stands for itself, whatever marks are in it. Formulas follow the dialect's rule for dollars. */
const LITERAL = new RegExp(
  [
    /\\(?<escaped>[!-/:-@[-`{-~\n])/,
    /&#(?<code>x[\da-fA-F]{1,5}|\d{1,6});/,
    /^ {0,3}(?<fence>```+|~~~+)[^`\n]*\n(?<block>[^]*?)(?:^ {0,3}\k<fence>|(?![^]))/,
    /(?<!`)(?<ticks>`+)(?<span>[^`](?:[^\n]*?[^`\n])??)\k<ticks>(?!`)/,
    /^[ >]*\$\$ *\n(?<display>[^]*?)^[ >]*\$\$ *$/,
    /(?<!\p{Nd})(?<dollars>\$\$?)(?!\s)(?<inline>(?:\\.|[^\\$`\n])+)(?<!\s)\k<dollars>(?!\p{Nd})/u,
  ]
    .map(({ source }) => source)
    .join('|'),
  'gmu',
);

/** Holds a literal's place while the marks around it are removed. It is no character, so no text needs it. */
const PLACE = '\uffff';

function meaningOf({ escaped, code, block, span, display, inline }: Partial<Record<string, string>>): string {
  if (code) return String.fromCodePoint(Number(`0${code}`) || 32).replace(/\p{Cs}/u, '');
  return escaped ?? block ?? span ?? texAsLine(display ?? inline ?? '');
}

/** Markdown as one line of plain text, without a parser. Its patterns are slow on a text of many pages. */
export function markdownAsLine(markdown: string): string {
  const literals: string[] = [];
  return markdown
    .replaceAll(PLACE, '')
    .replace(/\r\n?/g, '\n')
    .replace(LITERAL, (...match: unknown[]) => {
      return `${PLACE}${String(literals.push(meaningOf(match.at(-1) as Record<string, string>)) - 1)}${PLACE}`;
    })
    .replace(/!\[[^[\]]*\](?:\([^)]*\)|\[[^[\]]*\])|^ *\[[^[\]^]+\]: *\S+(?: +".*")? *$/gm, '')
    .replace(/\[([^[\]]*)\]\(style:[a-z,]*\bsup\b[a-z,]*\)/g, '^$1')
    .replace(/\[([^[\]]*)\]\([^)]*\)/g, '$1')
    .replace(/<(https?:[^\s<>]+)>/g, '$1')
    .replace(/^[ |:*_-]{3,}$/gm, '')
    .replace(/^ *\|.*/gm, (row) => row.replaceAll('|', ' '))
    .replace(/^ *(?:(?:#{1,6}|[-+*]) +|> *)+(?:\[[ x]\] )?|\*\*|~~/gm, '')
    .replace(/\*(?!\s)([^*\n]+)(?<!\s)\*/g, '$1')
    .replace(/(?<![\p{L}\p{N}])_(?!\s)([^_\n]+)(?<!\s)_(?![\p{L}\p{N}])/gu, '$1')
    .replace(/\uffff(\d+)\uffff/g, (_place, index: string) => literals[Number(index)] ?? '')
    .replace(/\s+/g, ' ')
    .trim();
}

/** A text of either format as one line, for a list, a title or a search. */
export const textAsLine = (typed: string, format: TextFormat): string =>
  format === 'markdown' ? markdownAsLine(typed) : typed.replace(/\s+/g, ' ').trim();

/** The start of some Markdown as one line of plain text. */
export function excerptOf(markdown: string): string {
  const plain = markdownAsLine(markdown.slice(0, 20 * EXCERPT_LENGTH));
  const characters = Array.from(plain);
  return characters.length > EXCERPT_LENGTH ? `${characters.slice(0, EXCERPT_LENGTH).join('')}…` : plain;
}
