import { styleAddress, TEXT_STYLES } from '@mirqat/domain/rich-text';
import type { Node } from '@milkdown/kit/prose/model';
import type { Definition, PhrasingContent } from 'mdast';
import { schema, textAttribute } from './schema';

const { nodes, marks } = schema;

/** What Markdown writes around a piece of text. Two pieces share a wrapper if its `key` is the same. */
interface Wrapper {
  key: string;
  wrap: (children: PhrasingContent[]) => PhrasingContent;
}

interface Piece {
  content: PhrasingContent;
  wrappers: Wrapper[];
}

const EMPHASES = [
  [marks.bold, 'strong'],
  [marks.emphasis, 'emphasis'],
  [marks.strike, 'delete'],
] as const;

function linkWrapper(url: string, title: string, definitions: Definition[]): Wrapper {
  const { identifier, label } = definitions.find((known) => known.url === url && (known.title ?? '') === title) ?? {};
  return {
    key: `link ${url} ${title}`,
    wrap: (children) =>
      identifier
        ? { type: 'linkReference', referenceType: 'full', identifier, label, children }
        : { type: 'link', url, title: title || null, children },
  };
}

function wrappersOf(node: Node, definitions: Definition[]): Wrapper[] {
  const link = marks.link.isInSet(node.marks);
  const names = node.marks.map((mark) => (mark.type === marks.colour ? textAttribute(mark, 'name') : mark.type.name));
  const styles = TEXT_STYLES.filter((style) => names.includes(style));
  return [
    ...(link ? [linkWrapper(textAttribute(link, 'href'), textAttribute(link, 'title'), definitions)] : []),
    ...(!link && styles.length > 0 ? [linkWrapper(styleAddress(styles), '', [])] : []),
    ...EMPHASES.filter(([mark]) => mark.isInSet(node.marks)).map(([, type]): Wrapper => ({
      key: type,
      wrap: (children) => ({ type, children }),
    })),
  ];
}

function contentsOf(node: Node): PhrasingContent[] {
  const attribute = (name: string): string => textAttribute(node, name);
  switch (node.type) {
    case nodes.lineBreak:
      return [{ type: 'break' }];
    case nodes.formula:
      return [{ type: 'inlineMath', value: attribute('tex') }];
    case nodes.footnoteMark:
      return [{ type: 'footnoteReference', identifier: attribute('label'), label: attribute('label') }];
    case nodes.picture:
      if (attribute('upload')) return [];
      return [{ type: 'image', url: attribute('src'), alt: attribute('alt'), title: attribute('title') || null }];
    default:
      if (marks.code.isInSet(node.marks)) return [{ type: 'inlineCode', value: node.textContent }];
      // Spaces at either end are pieces of their own, because emphasis cannot start or end with one.
      return (node.textContent.match(/^\s+|\s+$|\S(?:[^]*\S)?/g) ?? []).map((value) => ({ type: 'text', value }));
  }
}

const isBreak = (piece: Piece | undefined): boolean => piece?.content.type === 'break';
const isSpace = ({ content }: Piece): boolean => content.type === 'text' && content.value.trim() === '';
const isBlank = (piece: Piece | undefined): boolean => piece !== undefined && (isBreak(piece) || isSpace(piece));
const has = (piece: Piece | undefined, { key }: Wrapper): boolean =>
  piece?.wrappers.some((wrapper) => wrapper.key === key) ?? false;

/** Markdown keeps no space at either end of a line, and no empty line at either end of a paragraph. */
function trimmed(pieces: Piece[]): Piece[] {
  const inner = pieces.slice(
    Math.max(
      0,
      pieces.findIndex((piece) => !isBlank(piece)),
    ),
    pieces.findLastIndex((piece) => !isBlank(piece)) + 1,
  );
  return inner.filter((piece, at) => !isSpace(piece) || !(isBreak(inner[at - 1]) || isBreak(inner[at + 1])));
}

/** The wrapper that reaches furthest goes outside, so that as few as possible are closed and opened again. */
function nested(pieces: Piece[]): PhrasingContent[] {
  const written: PhrasingContent[] = [];
  for (let at = 0, piece = pieces[0]; piece; piece = pieces[at]) {
    let outer: { wrapper: Wrapper; end: number } | undefined;
    for (const wrapper of piece.wrappers) {
      // An underlined space is a blank to fill in, so a link may start or end with one.
      const isLink = wrapper.key.startsWith('link');
      if (isLink ? isBreak(piece) : isBlank(piece)) continue;
      let end = at;
      while (has(pieces[end], wrapper)) end++;
      while (isLink ? isBreak(pieces[end - 1]) : isBlank(pieces[end - 1])) end--;
      if (end > (outer?.end ?? 0)) outer = { wrapper, end };
    }
    if (outer) {
      const { wrapper, end } = outer;
      const inside = pieces
        .slice(at, end)
        .map(({ content, wrappers }) => ({ content, wrappers: wrappers.filter(({ key }) => key !== wrapper.key) }));
      written.push(wrapper.wrap(nested(inside)));
    } else append(written, piece.content);
    at = outer?.end ?? at + 1;
  }
  return written;
}

function append(written: PhrasingContent[], content: PhrasingContent): void {
  const last = written.at(-1);
  if (last?.type === 'text' && content.type === 'text') last.value += content.value;
  else written.push({ ...content });
}

/** A break is written as a bare line end, except where that would leave an empty line and end the paragraph. */
function withLineEnds(children: PhrasingContent[], isOneLine: boolean): PhrasingContent[] {
  const written: PhrasingContent[] = [];
  for (const [at, child] of children.entries()) {
    if (child.type === 'break' && (isOneLine || children[at - 1]?.type !== 'break'))
      append(written, { type: 'text', value: '\n' });
    else if ('children' in child) written.push({ ...child, children: withLineEnds(child.children, isOneLine) });
    else append(written, child);
  }
  return written;
}

/** The content of a paragraph or a heading. In a cell, a line end is later written as a character reference. */
export function writeInlines(block: Node, definitions: Definition[], isInCell = false): PhrasingContent[] {
  const pieces = block.children.flatMap((node) => {
    const wrappers = wrappersOf(node, definitions);
    return contentsOf(node).map((content) => ({ content, wrappers }));
  });
  return withLineEnds(nested(trimmed(pieces)), isInCell);
}
