import { lift, setBlockType, toggleMark, wrapIn } from '@milkdown/kit/prose/commands';
import type { Mark, MarkType, Node, NodeType } from '@milkdown/kit/prose/model';
import { liftListItem, wrapInList } from '@milkdown/kit/prose/schema-list';
import { NodeSelection, Selection, TextSelection, type Command, type EditorState } from '@milkdown/kit/prose/state';
import { isInTable } from '@milkdown/kit/prose/tables';
import { schema } from '../document/schema';

const { nodes, marks } = schema;

/** The innermost block around the caret that is of one of these types. */
export function around({ selection: { $from } }: EditorState, ...types: NodeType[]): { node: Node; at: number } | null {
  for (let depth = $from.depth; depth > 0; depth--)
    if (types.includes($from.node(depth).type)) return { node: $from.node(depth), at: $from.before(depth) };
  return null;
}

export const selectedNode = ({ selection }: EditorState): Node | null =>
  selection instanceof NodeSelection ? selection.node : null;

/** The mark of this type that typing would get, or that the selection starts with. */
export function activeMark({ selection, storedMarks }: EditorState, type: MarkType): Mark | undefined {
  const { empty, $from } = selection;
  return type.isInSet(empty ? (storedMarks ?? $from.marks()) : ($from.nodeAfter?.marks ?? []));
}

/** A letter and its diacritics are styled together, because a font cannot place a mark on a letter in another run. */
const onWholeLetters =
  (command: Command): Command =>
  (state, dispatch, view) => {
    const { doc, selection } = state;
    if (!dispatch || !view || selection.empty || !(selection instanceof TextSelection)) return command(state, dispatch);
    const isDiacritic = (at: number): boolean => /^\p{M}/u.test(doc.resolve(at).nodeAfter?.text ?? '');
    let { from, to } = selection;
    while (isDiacritic(from) && from > selection.$from.start()) from--;
    while (isDiacritic(to)) to++;
    dispatch(state.tr.setSelection(TextSelection.create(doc, from, to)));
    return command(view.state, dispatch);
  };

export const toggleStyle = (type: MarkType): Command =>
  onWholeLetters(toggleMark(type, null, { removeWhenPresent: false }));

/** Null goes back to the ordinary colour. */
export const setColour = (name: string | null): Command =>
  onWholeLetters(({ selection, tr }, dispatch) => {
    const mark = name === null ? null : marks.colour.create({ name });
    for (const { $from, $to } of selection.ranges)
      if (mark) tr.addMark($from.pos, $to.pos, mark);
      else tr.removeMark($from.pos, $to.pos, marks.colour);
    if (selection.empty && mark) tr.addStoredMark(mark);
    else if (selection.empty) tr.removeStoredMark(marks.colour);
    dispatch?.(tr);
    return true;
  });

export const toggleList =
  (type: NodeType): Command =>
  (state, dispatch) => {
    const list = around(state, nodes.bullets, nodes.numbers);
    if (!list) return !isInTable(state) && wrapInList(type)(state, dispatch);
    if (list.node.type === type) return liftListItem(nodes.item)(state, dispatch);
    dispatch?.(state.tr.setNodeMarkup(list.at, type, list.node.attrs));
    return true;
  };

export const toggleQuote: Command = (state, dispatch) =>
  !isInTable(state) && (around(state, nodes.quote) ? lift : wrapIn(nodes.quote))(state, dispatch);

export const toggleCodeBlock: Command = (state, dispatch) =>
  setBlockType(around(state, nodes.codeBlock) ? nodes.paragraph : nodes.codeBlock)(state, dispatch);

export const setLanguage =
  (language: string): Command =>
  (state, dispatch) => {
    const code = around(state, nodes.codeBlock);
    if (code) dispatch?.(state.tr.setNodeAttribute(code.at, 'language', language));
    return code !== null;
  };

/** Code holds only text, and a cell holds no blocks. */
export const canInsert = (state: EditorState, { isBlock }: NodeType): boolean =>
  !around(state, nodes.codeBlock) && !(isBlock && isInTable(state));

/** Replaces the selection, and leaves the caret after what was put in. */
export const insert =
  (node: Node): Command =>
  (state, dispatch) => {
    if (!canInsert(state, node.type)) return false;
    const tr = state.tr.replaceSelectionWith(node);
    // After a block, the selection would rest on the block itself, and the next key would replace it.
    if (tr.selection instanceof NodeSelection) {
      const { to } = tr.selection;
      if (!tr.doc.resolve(to).parent.inlineContent) tr.insert(to, nodes.paragraph.create());
      tr.setSelection(Selection.near(tr.doc.resolve(to)));
    }
    dispatch?.(tr.scrollIntoView());
    return true;
  };

export const insertTable: Command = (state, dispatch) => {
  if (!canInsert(state, nodes.table)) return false;
  if (!dispatch) return true;
  const rowOf = (type: NodeType): Node =>
    nodes.table_row.create(
      null,
      [1, 2, 3].map(() => type.create(null, nodes.paragraph.create())),
    );
  const table = nodes.table.create(null, [nodes.table_header, nodes.table_cell, nodes.table_cell].map(rowOf));
  const tr = state.tr.replaceSelectionWith(table);
  tr.doc.descendants((node, at) => {
    if (node === table) tr.setSelection(Selection.near(tr.doc.resolve(at + 1)));
  });
  dispatch(tr.scrollIntoView());
  return true;
};

/** The whole of the link that the caret is in, or else the selection. */
export function linkRange(state: EditorState): { from: number; to: number; link?: Mark } {
  const { from, to, $from } = state.selection;
  const link = activeMark(state, marks.link);
  if (!link) return { from, to };
  const { parent } = $from;
  let [first, last] = [$from.index(), $from.index()];
  const isLinked = (index: number): boolean => link.isInSet(parent.maybeChild(index)?.marks ?? []);
  while (isLinked(first - 1)) first--;
  while (isLinked(last)) last++;
  return { from: $from.posAtIndex(first), to: Math.max(to, $from.posAtIndex(last)), link };
}

/** With no address, it takes the link off. With nothing selected, it inserts `words` as the link's text. */
export const setLink =
  (href: string | null, words = ''): Command =>
  (state, dispatch) => {
    const { from, to, link } = linkRange(state);
    const mark = href === null ? null : marks.link.create({ ...link?.attrs, href });
    const { tr } = state;
    if (!mark) tr.removeMark(from, to, marks.link);
    else if (from === to) tr.replaceSelectionWith(schema.text(words, [mark]), false);
    else tr.addMark(from, to, mark);
    dispatch?.(tr);
    return true;
  };
