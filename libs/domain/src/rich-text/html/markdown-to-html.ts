import type { Element, ElementContent, Root } from 'hast';
import type { Literal } from 'mdast';
import rehypeStringify from 'rehype-stringify';
import remarkBreaks from 'remark-breaks';
import remarkParse from 'remark-parse';
import remarkRehype from 'remark-rehype';
import { unified } from 'unified';
import { visit } from 'unist-util-visit';
import { remarkSyntax, stylesOf, type TextStyle } from '../syntax';
import { COLOUR_CODES } from './colours';
import { isSafeLink, type HtmlOptions } from './options';

const element = (tagName: string, children: ElementContent[], style?: string): Element => ({
  type: 'element',
  tagName,
  properties: { style },
  children,
});

const text = (value: string): ElementContent => ({ type: 'text', value });

const processor = unified()
  .use(remarkParse)
  .use(remarkSyntax)
  .use(remarkBreaks)
  .use(remarkRehype, {
    handlers: {
      html: (_state, { value }: Literal) => text(value),
      inlineMath: (_state, { value }: Literal) => text(`\\(${value}\\)`),
      math: (_state, { value }: Literal) => element('p', [text(`\\[${value}\\]`)]),
    },
  })
  .use(rehypeStringify, { characterReferences: { useNamedReferences: true } })
  .freeze();

function styled(children: ElementContent[], style: TextStyle): ElementContent[] {
  if (style === 'sup' || style === 'sub') return [element(style, children)];
  return [style === 'underline' ? element('u', children) : element('span', children, `color: ${COLOUR_CODES[style]}`)];
}

/**
 * Our Markdown as HTML that needs none of our styles, with formulas in MathJax's `\( \)` and `\[ \]`. `picture` gives
 * the address to write for each, or null to leave its description in its place.
 */
export function markdownToHtml(markdown: string, { picture }: Pick<HtmlOptions, 'picture'> = {}): string {
  const tree: Root = processor.runSync(processor.parse(markdown), markdown);
  visit(tree, 'element', (node) => {
    const { href, src, alt } = node.properties;
    if (typeof href === 'string' && !isSafeLink(href))
      Object.assign(node, element('span', (stylesOf(href) ?? []).reduce(styled, node.children)));
    if (typeof src !== 'string') return;
    const address = picture ? picture(src) : isSafeLink(src) && src;
    if (address) node.properties.src = address;
    else Object.assign(node, element('span', [text(alt ?? '')]));
  });
  for (const block of tree.children)
    if (block.type === 'element') block.properties.dir = block.tagName === 'pre' ? 'ltr' : 'auto';
  return processor.stringify(tree);
}
