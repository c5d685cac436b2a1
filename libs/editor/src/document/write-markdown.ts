import { remarkSyntax } from '@mirqat/domain/rich-text';
import type { Node } from '@milkdown/kit/prose/model';
import type { BlockContent, Definition, DefinitionContent, ListItem, RootContent, Table } from 'mdast';
import remarkGfm from 'remark-gfm';
import remarkStringify from 'remark-stringify';
import { unified } from 'unified';
import { schema, textAttribute } from './schema';
import { writeInlines } from './write-inlines';

type Block = BlockContent | DefinitionContent;

const { nodes } = schema;
const writer = unified()
  .use(remarkStringify, { bullet: '-', rule: '-' })
  // Padding a table's cells to one width would count against the text's limit.
  .use(remarkSyntax)
  .use(remarkGfm, { tablePipeAlign: false });
const DEPTHS = [1, 2, 3, 4, 5, 6] as const;
const ALIGNMENTS = ['left', 'center', 'right'] as const;

const isDefinition = (value: unknown): value is Definition => value instanceof Object && 'identifier' in value;

function tableOf(table: Node, definitions: Definition[]): Table {
  return {
    type: 'table',
    align: table.child(0).children.map((cell) => ALIGNMENTS.find((side) => side === cell.attrs['align']) ?? null),
    children: table.children.map((row) => ({
      type: 'tableRow',
      children: row.children.map((cell) => ({
        type: 'tableCell',
        children: writeInlines(cell.child(0), definitions, true),
      })),
    })),
  };
}

/** Whether, with no empty line between them, the second block would be read as more of the first. */
function runsInto(first: Block | undefined, second: Block): boolean {
  const hasEdges = ({ type }: Block): boolean => type === 'code' || type === 'math' || type === 'heading';
  if (!first || hasEdges(first) || hasEdges(second)) return false;
  if (second.type === 'list') return (second.start ?? 1) !== 1 || !second.children[0]?.children[0];
  return second.type !== 'blockquote' || first.type === 'blockquote';
}

function itemOf(item: Node, definitions: Definition[], isLoose: boolean): ListItem {
  const task = textAttribute(item, 'task');
  const children = blocksOf(item.children, definitions);
  const needsGaps = children.some((child, at) => runsInto(children[at - 1], child));
  return { type: 'listItem', checked: task ? task === 'done' : null, spread: isLoose || needsGaps, children };
}

function blockOf(node: Node, definitions: Definition[]): Block | null {
  const attribute = (name: string): string => textAttribute(node, name);
  switch (node.type) {
    case nodes.quote:
      return { type: 'blockquote', children: blocksOf(node.children, definitions) };
    case nodes.bullets:
    case nodes.numbers: {
      const spread = node.attrs['isLoose'] === true;
      const children = node.children.map((item) => itemOf(item, definitions, spread));
      const ordered = node.type === nodes.numbers;
      return { type: 'list', ordered, start: ordered ? Number(node.attrs['start']) : null, spread, children };
    }
    case nodes.codeBlock:
      return { type: 'code', lang: attribute('language'), meta: attribute('meta'), value: node.textContent };
    case nodes.displayFormula:
      return { type: 'math', value: attribute('tex') };
    case nodes.rule:
      return { type: 'thematicBreak' };
    case nodes.footnote: {
      const [label, children] = [attribute('label'), blocksOf(node.children, definitions)];
      return { type: 'footnoteDefinition', identifier: label, label, children };
    }
    case nodes.table:
      return tableOf(node, definitions);
    default: {
      const children = writeInlines(node, definitions);
      if (children.length === 0) return null;
      const depth = DEPTHS.find((level) => level === node.attrs['level']);
      return depth ? { type: 'heading', depth, children } : { type: 'paragraph', children };
    }
  }
}

const blocksOf = (blocks: readonly Node[], definitions: Definition[]): Block[] =>
  blocks.flatMap((block) => blockOf(block, definitions) ?? []);

const stringify = (children: RootContent[]): string => writer.stringify({ type: 'root', children }).replace(/\n$/, '');

/** The text is written again at each keystroke, so the blocks that did not change are remembered. */
const written = new WeakMap<Node, string>();

export function writeMarkdown(doc: Node): string {
  const stored: unknown = doc.attrs['definitions'];
  const definitions = Array.isArray(stored) ? stored.filter(isDefinition) : [];
  // Neighbouring lists are written together, so that they get different markers and stay apart.
  const groups: [Node, ...Node[]][] = [];
  for (const block of doc.children) {
    const last = groups.at(-1);
    if (block.type === nodes.paragraph && !block.firstChild) continue;
    if (last?.[0].type.isInGroup('list') && block.type.isInGroup('list')) last.push(block);
    else groups.push([block]);
  }
  const parts = groups.map((group) => {
    if (group.length > 1) return stringify(blocksOf(group, definitions));
    const markdown = written.get(group[0]) ?? stringify(blocksOf(group, definitions));
    written.set(group[0], markdown);
    return markdown;
  });
  return [...parts, stringify(definitions)].filter(Boolean).join('\n\n');
}
