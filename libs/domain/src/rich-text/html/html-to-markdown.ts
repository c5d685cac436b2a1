import type { Paragraph, Root, RootContent } from 'mdast';
import remarkStringify from 'remark-stringify';
import { unified } from 'unified';
import { visit } from 'unist-util-visit';
import { remarkSyntax } from '../syntax';
import { HtmlReader } from './html-reader';
import { parseHtml } from './html-tree';
import type { HtmlOptions } from './options';

const writer = unified().use(remarkStringify, { bullet: '-' }).use(remarkSyntax).freeze();

function treeOf(html: string, options: HtmlOptions): Root {
  const { root, isWhole } = parseHtml(html);
  if (!isWhole) options.onLoss?.('rest', '');
  return { type: 'root', children: new HtmlReader(options).readBlocks(root.children, {}) };
}

/** Markdown cannot leave a line empty inside a paragraph, so two line breaks start another. */
function splitAtEmptyLines({ children }: Paragraph): Paragraph[] {
  const paragraphs: Paragraph[] = [{ type: 'paragraph', children: [] }];
  for (const child of children) {
    if (child.type !== 'text') paragraphs.at(-1)?.children.push(child);
    else
      for (const [index, value] of child.value.split(/\n(?:[ \u00a0]*\n)+/).entries()) {
        if (index > 0) paragraphs.push({ type: 'paragraph', children: [] });
        if (value) paragraphs.at(-1)?.children.push({ type: 'text', value });
      }
  }
  return paragraphs;
}

function markdownOf(tree: Root): string {
  visit(tree, (node) => {
    if (node.type !== 'root' && node.type !== 'blockquote' && node.type !== 'listItem') return;
    const children = node.children.flatMap((child): RootContent[] =>
      child.type === 'paragraph' ? splitAtEmptyLines(child) : [child],
    );
    if (node.type === 'listItem' && children.length > node.children.length) node.spread = true;
    Object.assign(node, { children });
  });
  return writer.stringify(tree).trim();
}

/** HTML from Word, a web page or Moodle, in our Markdown. Scripts and styles vanish. */
export const htmlToMarkdown = (html: string, options: HtmlOptions = {}): string => markdownOf(treeOf(html, options));

/** The same, except that HTML with nothing but paragraphs and line breaks gives plain text, a line for each. */
export function htmlToText(html: string, options: HtmlOptions = {}): { text: string; format: 'plain' | 'markdown' } {
  const tree = treeOf(html, options);
  const lines = tree.children.map((block) => {
    const [first, second] = block.type === 'paragraph' ? block.children : [];
    return first?.type === 'text' && !second ? first.value.replaceAll('\u00a0', ' ') : null;
  });
  return lines.includes(null)
    ? { text: markdownOf(tree), format: 'markdown' }
    : { text: lines.join('\n'), format: 'plain' };
}
