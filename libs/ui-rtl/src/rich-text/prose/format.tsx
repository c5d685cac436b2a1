import { isSlowToAutolink, markdownProblem } from '@mirqat/domain';
import { remarkSyntax, stylesOf } from '@mirqat/domain/rich-text';
import type { Element } from 'hast';
import type { Literal } from 'mdast';
import type { ReactNode } from 'react';
import renderMarkdown, { defaultUrlTransform } from 'react-markdown';
import remarkBreaks from 'remark-breaks';
import { COMPONENTS } from './components';
import { rehypeDirection } from './direction';
import { rehypeJoining, rehypeTrailingStops } from './joining';
import { rehypeEnlarging, rehypePhrasing } from './phrasing';
import { Prose } from './prose';

export { needsOf } from './needs';

interface Tree {
  type: string;
  children?: Tree[];
}

/** Far more than a text within the limits reaches, and far less than a browser can lay out. */
const DEEPEST_ELEMENT = 250;

const isDeeperThan = (levels: number, node: Tree): boolean =>
  levels < 0 || (node.children ?? []).some((child) => isDeeperThan(levels - 1, child));

const refuseDeepTrees = () => (tree: Tree) => {
  if (isDeeperThan(DEEPEST_ELEMENT, tree)) throw new RangeError('The text is nested too deeply');
};

/** `remarkGfm` still links bare addresses, in its later pass over the parsed text. */
function skipAutolinkSearch(this: { data: () => object }): void {
  const disable = { null: ['wwwAutolink', 'protocolAutolink', 'emailAutolink'] };
  (this.data() as { micromarkExtensions: object[] }).micromarkExtensions.push({ disable });
}

/** A formula travels as an empty `data` element, so that no later step takes its TeX for words. */
const formulaElement = (_state: unknown, { type, value }: Literal): Element => ({
  type: 'element',
  tagName: 'data',
  properties: { value, className: type === 'math' ? ['display'] : [] },
  children: [],
});

const safeAddress = (address: string, attribute: string): string =>
  attribute === 'href' && stylesOf(address) ? address : defaultUrlTransform(address);

interface Options {
  isInline: boolean;
  /** False where a change of style within a word breaks it apart, as in WebKit. */
  browserJoins: boolean;
}

/** Null if it cannot be formatted. It is called, not mounted, because no error boundary catches on the server. */
export function formatted(markdown: string, { isInline, browserJoins }: Options): ReactNode {
  if (markdownProblem(markdown)) return null;
  try {
    const shortcuts = isSlowToAutolink(markdown) ? [skipAutolinkSearch] : [];
    const content = renderMarkdown({
      children: markdown,
      remarkPlugins: [refuseDeepTrees, ...remarkSyntax, remarkBreaks, ...shortcuts],
      remarkRehypeOptions: { handlers: { math: formulaElement, inlineMath: formulaElement } },
      rehypePlugins: [
        [rehypeJoining, { browserJoins }],
        rehypeDirection,
        isInline ? rehypePhrasing : rehypeEnlarging,
        rehypeTrailingStops,
      ],
      urlTransform: safeAddress,
      components: COMPONENTS,
    });
    return (
      <Prose as={isInline ? 'span' : 'div'} data-part="markdown">
        {content}
      </Prose>
    );
  } catch {
    return null;
  }
}
