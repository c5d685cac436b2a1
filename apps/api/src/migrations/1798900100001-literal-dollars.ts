import type { Nodes } from 'mdast';
import type { QueryRunner } from 'typeorm';
import { ForwardMigration } from '../platform/database/forward-migration';

const COLUMNS = [
  ['lessons', 'content'],
  ['content_items', 'content_ar'],
  ['content_items', 'content'],
] as const;

/** The dialect's rule as it was when formulas came in. It is repeated here so that this migration never changes. */
const FORMULA = /^(\$\$?)(?![\s$])(?:\\[^`\r\n]|[^\\$`\r\n])+(?<!\s)\1(?![0-9٠-٩۰-۹])/;
const DIGIT = /[0-9٠-٩۰-۹]/;
const FENCE = /^\$\$+[ \t]*(?:[\r\n]|$)/;
const ESCAPE_OR_DOLLARS = /\\[^]|\$+/g;

type Span = [start: number, end: number];

const spanOf = ({ position }: Nodes): Span => [position?.start.offset ?? 0, position?.end.offset ?? 0];
const within = (node: Nodes): Nodes[] => [node, ...('children' in node ? node.children.flatMap(within) : [])];

/** Code, HTML and addresses, where a dollar opens nothing and a backslash would show. */
function verbatimSpans(node: Nodes, source: string): Span[] {
  const [start, end] = spanOf(node);
  if (node.type === 'inlineCode' || node.type === 'html') return [[start, end]];
  if (node.type !== 'link' && node.type !== 'image') return [];
  const address = source.slice(start, end).lastIndexOf('](');
  return [[start + Math.max(0, address), end]];
}

function escapeBlock(block: Nodes, source: string): string {
  const [start, end] = spanOf(block);
  const verbatim = within(block).flatMap((node) => verbatimSpans(node, source));
  let text = source.slice(start, end);
  // From the end, because escaping one dollar can let an earlier one reach a later one.
  for (const { 0: run, index } of [...text.matchAll(ESCAPE_OR_DOLLARS)].reverse()) {
    const at = start + index;
    if (!run.startsWith('$') || verbatim.some(([from, to]) => at >= from && at < to)) continue;
    const [before, rest] = [text.slice(0, index), text.slice(index)];
    const startsLine =
      (index === 0 && block.type === 'paragraph') || /\n[ \t>]*$/.test(source.slice(Math.max(0, at - 200), at));
    if ((startsLine && FENCE.test(rest)) || (!DIGIT.test(before.slice(-1)) && FORMULA.test(rest)))
      text = before + '\\$'.repeat(run.length) + rest.slice(run.length);
  }
  return text;
}

/** Gives a function that escapes each dollar of an older text that would now open a formula, and changes nothing else. */
export async function dollarEscaper(): Promise<(markdown: string) => string> {
  const { unified } = await import('unified');
  const { default: remarkParse } = await import('remark-parse');
  const { default: remarkGfm } = await import('remark-gfm');
  const parser = unified().use(remarkParse).use(remarkGfm);
  // The search for bare addresses takes minutes in a long paragraph after a `[`, so such a text is shown without it.
  const disable = { null: ['wwwAutolink', 'protocolAutolink', 'emailAutolink'] };
  const quickParser = parser().data('micromarkExtensions', [{ disable }]);
  const isSlow = (text: string): boolean =>
    text.split(/\n[ \t\r]*\n/).some((lines) => lines.includes('[') && lines.length - lines.indexOf('[') > 2000);
  return (markdown) => {
    // The parser's offsets leave out a byte order mark.
    const source = markdown.replace(/^\ufeff/, '');
    let [escaped, done] = [markdown.slice(0, markdown.length - source.length), 0];
    for (const block of within((isSlow(source) ? quickParser : parser).parse(source))) {
      if (!['paragraph', 'heading', 'tableCell'].includes(block.type)) continue;
      const [start, end] = spanOf(block);
      escaped += source.slice(done, start) + escapeBlock(block, source);
      done = end;
    }
    return escaped + source.slice(done);
  };
}

/** Lessons and pages were written when `$HOME/$USER` could not be a formula, and must look as they did. */
export class LiteralDollars1798900100001 extends ForwardMigration {
  readonly sql = COLUMNS.map(
    ([table, column]) =>
      `SELECT '${table}' AS "table", '${column}' AS "column", id FROM ${table} WHERE ${column} LIKE '%$%$%'`,
  ).join(' UNION ALL ');

  override async up(runner: QueryRunner): Promise<void> {
    const places = await runner.manager.query<{ table: string; column: string; id: number }[]>(this.sql);
    if (places.length === 0) return;
    const escape = await dollarEscaper();
    for (const { table, column, id } of places) {
      const [{ text }] = await runner.manager.query<[{ text: string }]>(
        `SELECT ${column} AS text FROM ${table} WHERE id = $1`,
        [id],
      );
      let escaped = text;
      try {
        escaped = escape(text);
      } catch (error) {
        // A text that overflows the parser is shown as it was typed, so it needs no escapes.
        if (!(error instanceof RangeError)) throw error;
      }
      if (escaped !== text) await runner.query(`UPDATE ${table} SET ${column} = $1 WHERE id = $2`, [escaped, id]);
    }
  }
}
