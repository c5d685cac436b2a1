import type { Node } from '@milkdown/kit/prose/model';
import { Plugin, type EditorState, type Transaction } from '@milkdown/kit/prose/state';
import { schema, textAttribute } from '../document/schema';

/**
 * Each upload's address once it has arrived, and null until then. One that failed is not listed. All editors share
 * the list, because a waiting picture can be cut from one and pasted into another.
 */
const addresses = new Map<string, string | null>();
const listeners = new Set<() => void>();
let count = 0;

/** Follows an upload, which gives null if it fails. The name that this gives goes in a picture's `upload`. */
export function track(upload: Promise<string | null>): string {
  const name = `upload-${String(Date.now())}-${String(++count)}`;
  addresses.set(name, null);
  void upload.then((address) => {
    if (address) addresses.set(name, address);
    else addresses.delete(name);
    for (const listener of listeners) listener();
  });
  return name;
}

function waitingIn(doc: Node): { at: number; name: string }[] {
  const waiting: { at: number; name: string }[] = [];
  doc.descendants((node, at) => {
    const name = node.type === schema.nodes.picture && textAttribute(node, 'upload');
    if (name) waiting.push({ at, name });
  });
  return waiting;
}

export const hasUploads = (doc: Node): boolean => waitingIn(doc).length > 0;

function settled({ doc, tr }: EditorState): Transaction | null {
  for (const { at, name } of waitingIn(doc).reverse()) {
    const address = addresses.get(name);
    if (address) tr.setNodeAttribute(at, 'src', address).setNodeAttribute(at, 'upload', '');
    else if (address === undefined) tr.delete(at, at + 1);
  }
  return tr.docChanged ? tr.setMeta('addToHistory', false) : null;
}

/** Gives each waiting picture its address, or removes it. Undoing can bring one back after its upload has ended. */
export const settleUploads = new Plugin({
  appendTransaction: (transactions, _before, state) =>
    transactions.some(({ docChanged }) => docChanged) ? settled(state) : null,
  view(view) {
    function settle(): void {
      const transaction = settled(view.state);
      if (transaction) view.dispatch(transaction);
    }
    listeners.add(settle);
    return { destroy: () => listeners.delete(settle) };
  },
});
