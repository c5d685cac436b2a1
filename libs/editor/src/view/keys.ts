import { baseKeymap, chainCommands, exitCode, newlineInCode } from '@milkdown/kit/prose/commands';
import { redo, undo } from '@milkdown/kit/prose/history';
import { undoInputRule } from '@milkdown/kit/prose/inputrules';
import { keymap } from '@milkdown/kit/prose/keymap';
import type { Node } from '@milkdown/kit/prose/model';
import { liftListItem, sinkListItem, splitListItem } from '@milkdown/kit/prose/schema-list';
import { NodeSelection, Plugin, type Command } from '@milkdown/kit/prose/state';
import { goToNextCell, isInTable } from '@milkdown/kit/prose/tables';
import type { EditorSize } from '../box-props';
import { schema } from '../document/schema';
import type { DialogName } from '../tools/editor-dialog';
import { around, canInsert, insert, selectedNode, toggleStyle } from './commands';
import type { Services } from './services';

const { nodes, marks } = schema;

function dialogOf(node: Node | null): DialogName | null {
  if (node?.type === nodes.formula || node?.type === nodes.displayFormula) return 'formula';
  return node?.type === nodes.picture ? 'picture' : null;
}

const lineBreak = chainCommands(newlineInCode, insert(nodes.lineBreak.create()));

/** The item after a task is a task too, and is not done. */
const nextItem: Command = (state, dispatch) =>
  splitListItem(nodes.item, { task: around(state, nodes.item)?.node.attrs['task'] ? 'open' : '' })(state, dispatch);

/** Tab is taken only where it has work to do, so that it still leads out of the editor. */
export function keys(size: EditorSize, services: () => Services): Plugin[] {
  const opening = (name: DialogName | null): boolean => {
    if (name) services().openDialog(name);
    return name !== null;
  };
  function leaveLine(): boolean {
    services().onEnter?.();
    return true;
  }
  return [
    keymap({
      'Mod-z': undo,
      'Mod-y': redo,
      'Shift-Mod-z': redo,
      'Mod-b': toggleStyle(marks.bold),
      'Mod-i': toggleStyle(marks.emphasis),
      'Mod-u': toggleStyle(marks.underline),
      'Mod-k': (state) => canInsert(state, nodes.text) && opening('link'),
      'Alt-=': (state) => canInsert(state, nodes.formula) && opening('formula'),
      Backspace: undoInputRule,
      Enter: chainCommands(
        (state) => opening(dialogOf(selectedNode(state))),
        () => size === 'line' && leaveLine(),
        (state, dispatch) => isInTable(state) && lineBreak(state, dispatch),
        newlineInCode,
        nextItem,
      ),
      'Shift-Enter': lineBreak,
      'Mod-Enter': exitCode,
      Tab: chainCommands(goToNextCell(1), sinkListItem(nodes.item)),
      'Shift-Tab': chainCommands(goToNextCell(-1), liftListItem(nodes.item)),
    }),
    keymap(baseKeymap),
  ];
}

/** A press on a formula or a picture opens it, and one on a task's box ticks it. */
export const presses = (services: () => Services): Plugin =>
  new Plugin({
    props: {
      handleDOMEvents: {
        click(view, { target }) {
          const pressed = target instanceof Element ? target.closest('[data-drawn], li[data-task]') : null;
          const isTask = pressed?.matches('li');
          if (!pressed || (isTask && pressed !== target)) return false;
          const { doc, tr } = view.state;
          const at = view.posAtDOM(pressed, 0) - (isTask ? 1 : 0);
          const node = doc.nodeAt(at);
          const dialog = dialogOf(node);
          if (isTask) view.dispatch(tr.setNodeAttribute(at, 'task', node?.attrs['task'] === 'done' ? 'open' : 'done'));
          if (!dialog) return false;
          view.dispatch(tr.setSelection(NodeSelection.create(doc, at)));
          services().openDialog(dialog);
          return true;
        },
      },
    },
  });
