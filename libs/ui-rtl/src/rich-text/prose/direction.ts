import { findLatinRuns, textDirection } from '@mirqat/domain';
import type { ExtraProps } from 'react-markdown';

type Element = NonNullable<ExtraProps['node']>;
type Node = Element['children'][number];

/** Each of these takes the direction of its own words. */
const DIRECTED = /^(?:p|h\d|ul|ol|blockquote|table)$/;
const INLINE = /^(?:a|code|del|em|strong|sup)$/;

const isInline = (node: Node): boolean => node.type !== 'element' || INLINE.test(node.tagName);

/** A block or a picture stands as a line break, so that no expression runs across it. */
function inlineTextOf(node: Node): string {
  if (!isInline(node)) return '\n';
  return node.type === 'element' ? node.children.map(inlineTextOf).join('') : node.value;
}

function textOf(node: Node): string {
  return node.type === 'element' ? node.children.map(textOf).join('') : node.value;
}

const holdsFigure = (node: Node): boolean =>
  node.type === 'element' && (/^(?:data|img)$/.test(node.tagName) || node.children.some(holdsFigure));

/** Formulas and pictures have no say. A block of them with no words follows the text around it. */
function directionOf(block: Element): 'rtl' | 'auto' | undefined {
  const text = textOf(block);
  const direction = textDirection(text);
  return direction === 'auto' && !/\p{L}/u.test(text) && holdsFigure(block) ? undefined : direction;
}

/** Wraps each Latin expression, with any bold part or piece of code that lies wholly inside it. */
function withExpressions(nodes: Node[]): Node[] {
  const texts = nodes.map(inlineTextOf);
  const runs = findLatinRuns(texts.join(''));
  const wrapped: Node[] = [];
  let [at, next] = [0, 0];
  let open: Node[] = [];
  const close = (wouldMove: boolean): void => {
    // Code is set apart from its neighbours, so even an expression that would hold as plain text needs wrapping.
    if (open.length === 1 && !wouldMove) wrapped.push(...open);
    else if (open.length > 0)
      wrapped.push({ type: 'element', tagName: 'bdi', properties: { dir: 'ltr' }, children: open });
    open = [];
  };
  for (const [index, node] of nodes.entries()) {
    const text = texts[index] ?? '';
    const [from, to] = [at, at + text.length];
    do {
      while ((runs[next]?.end ?? Infinity) <= at) next++;
      const { start = Infinity, end = Infinity, wouldMove = true } = runs[next] ?? {};
      const stop = node.type === 'element' ? to : Math.min(to, at < start ? start : end);
      const piece = node.type === 'element' ? node : { ...node, value: text.slice(at - from, stop - from) };
      if (at >= start && stop <= end) open.push(piece);
      else {
        close(true);
        wrapped.push(direct(piece, true));
      }
      at = stop;
      if (at === end) close(wouldMove);
    } while (at < to);
  }
  close(true);
  return wrapped;
}

function direct(node: Node, isInRtl: boolean): Node {
  if (node.type !== 'element' || node.tagName === 'code') return node;
  const dir = DIRECTED.test(node.tagName) ? directionOf(node) : undefined;
  const isRtl = dir ? dir === 'rtl' : isInRtl;
  const children = isRtl ? withExpressions(node.children) : node.children.map((child) => direct(child, false));
  return { ...node, properties: { ...node.properties, ...(dir && { dir }) }, children };
}

/** A rehype plugin that gives each block its direction, and keeps the likes of 2^3 and C++ in order within Arabic. */
export const rehypeDirection = () => (root: { children: Node[] }) => {
  root.children = root.children.map((node) => direct(node, false));
};
