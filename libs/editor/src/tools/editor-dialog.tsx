import { useLocale } from '@mirqat/ui-rtl';
import { deleteSelection } from '@milkdown/kit/prose/commands';
import { TextSelection, type Command, type EditorState } from '@milkdown/kit/prose/state';
import { FormControl } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import type { EditorSize } from '../box-props';
import { schema, textAttribute } from '../document/schema';
import { FormulaDialog } from '../formula/formula-dialog';
import { texOfText } from '../formula/write-tex';
import { canInsert, insert, linkRange, selectedNode, setLink } from '../view/commands';
import type { Editor } from '../view/use-editor-view';
import { DialogField } from './dialog-field';
import { linkAddress } from './link-address';
import { text } from './text';
import { ToolDialog } from './tool-dialog';

const { nodes } = schema;

export type DialogName = 'formula' | 'picture' | 'link';

interface DialogProps {
  /** As it was when the dialog opened. */
  state: EditorState;
  size: EditorSize;
  /** Closes the dialog, and then runs the command if there is one. */
  finish: (command?: Command) => void;
}

function FormulaEditing({ state, size, finish }: DialogProps): ReactNode {
  const selected = selectedNode(state);
  const formula = selected?.type === nodes.formula || selected?.type === nodes.displayFormula ? selected : null;
  const { from, to } = state.selection;
  const words = state.doc.textBetween(from, to, ' ', ' ').trim();
  return (
    <FormulaDialog
      opening={{
        tex: formula ? textAttribute(formula, 'tex') : texOfText(words),
        isDisplay: formula?.isBlock ?? false,
      }}
      isNew={!formula}
      canStandAlone={size !== 'line' && canInsert(state, nodes.displayFormula)}
      onSave={({ tex, isDisplay }) =>
        finish(insert((isDisplay ? nodes.displayFormula : nodes.formula).create({ tex })))
      }
      onRemove={() => finish(deleteSelection)}
      onClose={() => finish()}
    />
  );
}

function PictureEditing({ state, finish }: DialogProps): ReactNode {
  const { t } = useLocale();
  const [alt, setAlt] = useState(() => textAttribute(selectedNode(state) ?? state.doc, 'alt'));
  const describe: Command = (now, dispatch) => {
    // The picture is gone if its upload failed meanwhile.
    if (selectedNode(now)?.type !== nodes.picture) return false;
    const { from, to } = now.selection;
    const tr = now.tr.setNodeAttribute(from, 'alt', alt.trim());
    dispatch?.(tr.setSelection(TextSelection.create(tr.doc, to)));
    return true;
  };
  return (
    <ToolDialog
      title={t(text.picture)}
      submitLabel={t(text.done)}
      onSubmit={() => finish(describe)}
      onRemove={() => finish(deleteSelection)}
      onClose={() => finish()}
    >
      <DialogField autoFocus label={t(text.description)} hint={t(text.descriptionHint)} value={alt} onChange={setAlt} />
    </ToolDialog>
  );
}

function LinkEditing({ state, finish }: DialogProps): ReactNode {
  const { t } = useLocale();
  const { from, to, link } = linkRange(state);
  const [typed, setTyped] = useState(link ? textAttribute(link, 'href') : '');
  const [words, setWords] = useState('');
  const [wasRefused, setWasRefused] = useState(false);
  const address = linkAddress(typed);
  return (
    <ToolDialog
      title={t(text.link)}
      submitLabel={t(text.done)}
      onSubmit={() => (address ? finish(setLink(address, words.trim() || typed.trim())) : setWasRefused(true))}
      onRemove={link && (() => finish(setLink(null)))}
      onClose={() => finish()}
    >
      <DialogField
        autoFocus
        isAddress
        label={t(text.address)}
        error={wasRefused && !address ? t(text.badAddress) : undefined}
        value={typed}
        onChange={setTyped}
      />
      {from === to && <DialogField label={t(text.linkWords)} value={words} onChange={setWords} />}
    </ToolDialog>
  );
}

const DIALOGS = { formula: FormulaEditing, picture: PictureEditing, link: LinkEditing };

interface Props {
  name: DialogName;
  editor: Editor;
  size: EditorSize;
  onClose: () => void;
}

/** The dialog that makes or changes what is selected. */
export function EditorDialog({ name, editor, size, onClose }: Props): ReactNode {
  const [state] = useState(editor.state);
  const Chosen = DIALOGS[name];
  function finish(command?: Command): void {
    // An open dialog holds the focus, which goes back to the text.
    flushSync(onClose);
    editor.run(command);
  }
  // Its controls are not part of the field that holds the editor, and must not share that field's error.
  return (
    <FormControl sx={{ display: 'contents' }}>
      <Chosen {...{ state, size, finish }} />
    </FormControl>
  );
}
