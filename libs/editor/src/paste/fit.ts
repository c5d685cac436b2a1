import { Fragment, Slice, type Node } from '@milkdown/kit/prose/model';
import { linesOf } from '../document/read-markdown';
import { schema } from '../document/schema';

const { nodes, marks } = schema;

/** A paragraph at either end runs into the text around the caret, and any other block stays whole. */
export function sliceOf({ content }: Node): Slice {
  const opens = (block: Node | null): number => Number(block?.type === nodes.paragraph);
  return new Slice(content, opens(content.firstChild), opens(content.lastChild));
}

/** For a box that has no headings, where each becomes a bold paragraph. */
export function withoutHeadings({ content, openStart, openEnd }: Slice): Slice {
  function plain(node: Node): Node {
    if (node.type !== nodes.heading) return node.isLeaf ? node : node.copy(Fragment.from(node.children.map(plain)));
    const bold = node.children.map((child) => child.mark(marks.bold.create().addToSet(child.marks)));
    return nodes.paragraph.create(null, bold);
  }
  return new Slice(Fragment.from(content.content.map(plain)), openStart, openEnd);
}

/** For an option or a table's cell, where each block becomes a line. */
export function asOneParagraph(slice: Slice): Slice {
  if (slice.content.firstChild?.isInline) return slice;
  const lines: (readonly Node[])[] = [];
  slice.content.descendants((node) => {
    if (node.type === nodes.displayFormula) lines.push([nodes.formula.create(node.attrs)]);
    else if (node.type === nodes.codeBlock) lines.push(linesOf(node.textContent, [marks.code.create()]));
    else if (node.isTextblock && node.firstChild) lines.push(node.children);
    return !node.isTextblock;
  });
  const inlines = lines.flatMap((line, at) => (at === 0 ? line : [nodes.lineBreak.create(), ...line]));
  return new Slice(Fragment.from(inlines), 0, 0);
}
