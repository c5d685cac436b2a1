import { stylesOf } from '@mirqat/domain/rich-text';
import type { Element, Root } from 'hast';
import { visit } from 'unist-util-visit';

const PHRASING = /^(?:a|bdi|br|code|data|del|em|img|strong|sup)$/;

function asPhrasing({ tagName, properties, children }: Element): Partial<Element> {
  // A link or a box would take the press that was meant for the label.
  if (tagName === 'a' && !stylesOf(String(properties['href']))) return { tagName: 'span', properties: {} };
  if (tagName === 'input')
    return { tagName: 'span', properties: {}, children: [{ type: 'text', value: properties['checked'] ? '☑' : '☐' }] };
  if (PHRASING.test(tagName)) return { children };
  const dir = tagName === 'pre' ? 'ltr' : properties['dir'];
  return { tagName: 'span', properties: { dataAs: tagName, dir } };
}

/** A rehype plugin that leaves only what a label or a button may hold. A lone paragraph runs on in the line. */
export const rehypePhrasing = () => (root: Root) => {
  const [first, ...others] = root.children;
  if (first?.type === 'element' && first.tagName === 'p' && others.length === 0) first.tagName = 'bdi';
  visit(root, 'element', (element) => {
    Object.assign(element, asPhrasing(element));
  });
};

/** A rehype plugin that marks the pictures that can be pressed, which are those outside links. */
export const rehypeEnlarging = () => (root: Root) => {
  visit(root, 'element', ({ tagName, properties }) => {
    if (tagName === 'img') properties['dataEnlarges'] = true;
    return tagName === 'a' ? 'skip' : undefined;
  });
};
