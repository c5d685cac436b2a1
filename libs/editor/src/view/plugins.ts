import { dropCursor } from '@milkdown/kit/prose/dropcursor';
import { gapCursor } from '@milkdown/kit/prose/gapcursor';
import { history } from '@milkdown/kit/prose/history';
import type { Node } from '@milkdown/kit/prose/model';
import { Plugin } from '@milkdown/kit/prose/state';
import { tableEditing } from '@milkdown/kit/prose/tables';
import type { EditorSize } from '../box-props';
import { schema } from '../document/schema';
import { clipboard } from '../paste/clipboard';
import { settleUploads } from '../pictures/uploads';
import { codeColours } from './code-colours';
import { directions } from './directions';
import { keys, presses } from './keys';
import type { Services } from './services';
import { typingRules } from './typing-rules';

const { nodes } = schema;

const endsInParagraph = (doc: Node): boolean => doc.lastChild?.type === nodes.paragraph;

/** There is always somewhere to type after a table or a formula. An empty paragraph is never stored. */
export const withLastParagraph = (doc: Node): Node =>
  endsInParagraph(doc) ? doc : doc.copy(doc.content.addToEnd(nodes.paragraph.create()));

/** Keeps the last paragraph, and a header as each table's first row, which is all that Markdown can store. */
const storableShape = new Plugin({
  appendTransaction(transactions, _before, { doc, tr }) {
    if (!transactions.some(({ docChanged }) => docChanged)) return null;
    doc.descendants((row, at, _table, index) => {
      if (row.type !== nodes.table_row) return !row.isTextblock;
      const type = index === 0 ? nodes.table_header : nodes.table_cell;
      row.forEach((cell, offset) => cell.type !== type && tr.setNodeMarkup(at + 1 + offset, type, cell.attrs));
      return false;
    });
    if (!endsInParagraph(doc)) tr.insert(doc.content.size, nodes.paragraph.create());
    return tr.docChanged ? tr : null;
  },
});

export const pluginsFor = (size: EditorSize, services: () => Services): Plugin[] => [
  ...typingRules(size),
  ...keys(size, services),
  presses(services),
  clipboard(size, services),
  history(),
  dropCursor(),
  gapCursor(),
  tableEditing(),
  storableShape,
  settleUploads,
  directions,
  codeColours,
];
