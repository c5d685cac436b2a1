import type { Root } from 'mdast';
import remarkStringify from 'remark-stringify';
import { unified } from 'unified';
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

const markdownOf = (tree: Root): string => writer.stringify(tree).trim();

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
