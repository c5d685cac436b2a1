import { findLatinRuns, textDirection } from '@mirqat/domain';
import type { Node } from '@milkdown/kit/prose/model';
import { Decoration } from '@milkdown/kit/prose/view';
import { schema } from '../document/schema';
import { blockDecorations } from './block-decorations';

const { nodes, marks } = schema;
const DIRECTED = [nodes.paragraph, nodes.heading, nodes.bullets, nodes.numbers, nodes.quote, nodes.table];

/** Keeps the likes of 2^3 and C++ in order within Arabic, as the reader's page does. */
function expressionsIn(block: Node, at: number): Decoration[] {
  const expressions: Decoration[] = [];
  block.forEach((child, offset) => {
    if (!child.text || marks.code.isInSet(child.marks)) return;
    const from = at + 1 + offset;
    for (const { start, end, wouldMove } of findLatinRuns(child.text))
      if (wouldMove) expressions.push(Decoration.inline(from + start, from + end, { dir: 'ltr' }));
  });
  return expressions;
}

/** Each block takes the direction of its own words. */
export const directions = blockDecorations((block, at) => {
  if (!DIRECTED.includes(block.type)) return [];
  const words = block.textBetween(0, block.content.size, ' ', ' ');
  // A block with no letters yet follows the page, so that the caret does not jump across at the first digit.
  if (!/\p{L}/u.test(words)) return expressionsIn(block, at);
  const dir = textDirection(words) === 'rtl' ? 'rtl' : 'ltr';
  return [Decoration.node(at, at + block.nodeSize, { dir }), ...(dir === 'rtl' ? expressionsIn(block, at) : [])];
});
