import { markdownProblem } from '@mirqat/domain';
import type { Node } from '@milkdown/kit/prose/model';
import { EditorState, Plugin, type Command } from '@milkdown/kit/prose/state';
import { EditorView } from '@milkdown/kit/prose/view';
import { useCallback, useEffectEvent, useLayoutEffect, useRef, useState, type RefObject } from 'react';
import type { BoxProps } from '../box-props';
import { readMarkdown } from '../document/read-markdown';
import { schema } from '../document/schema';
import { writeMarkdown } from '../document/write-markdown';
import { hasUploads } from '../pictures/uploads';
import { drawnNodeViews, type DrawnNode } from './drawn-nodes';
import { pluginsFor, withLastParagraph } from './plugins';
import type { Services } from './services';

export interface Editor {
  state: EditorState;
  /** Runs a command and gives the focus back to the text. */
  run: (command?: Command) => void;
}

interface Options extends Omit<BoxProps, 'ref'> {
  isInvalid: boolean;
  isRequired: boolean;
  services: Services;
  onTooComplex: () => void;
  /** The editor was removed while one of its pictures was on its way. */
  onUploadLost: () => void;
}

interface Binding {
  editor: Editor | null;
  drawn: DrawnNode[];
  focus: () => void;
}

const stateOf = (markdown: string, plugins: readonly Plugin[]): EditorState =>
  EditorState.create({ doc: withLastParagraph(readMarkdown(markdown)), plugins });

const isEmpty = ({ childCount, firstChild }: Node): boolean =>
  childCount === 1 && firstChild?.type === schema.nodes.paragraph && firstChild.childCount === 0;

/** Tells React of each new state, so that the tools show what the caret is in. */
function announcing(onState: (editor: Editor) => void): Plugin {
  return new Plugin({
    view(view) {
      function run(command?: Command): void {
        view.focus();
        command?.(view.state, view.dispatch, view);
      }
      const update = (): void => onState({ state: view.state, run });
      update();
      return { update };
    },
  });
}

/** Mounts the editor in `host`, and keeps its document and the Markdown value in step, both ways. */
export function useEditorView(host: RefObject<HTMLElement | null>, options: Options): Binding {
  const { value, size, id, label, placeholder, isInvalid, isRequired, 'aria-describedby': describedBy } = options;
  const viewRef = useRef<EditorView>(null);
  const [editor, setEditor] = useState<Editor | null>(null);
  const [drawn, setDrawn] = useState<DrawnNode[]>([]);
  /** The value that last came from outside, how the editor would spell it, and the value now. */
  const known = useRef({ given: '', respelled: '', current: '', isUploading: false });

  const services = useEffectEvent(() => options.services);

  const show = useEffectEvent((view: EditorView, state: EditorState) => {
    view.updateState(state);
    const isUploading = hasUploads(state.doc);
    if (isUploading !== known.current.isUploading) options.onUploadingChange?.(isUploading);
    known.current.isUploading = isUploading;
  });

  // With no delay, so that the value is current whenever Save is pressed.
  const change = useEffectEvent((view: EditorView, state: EditorState) => {
    const { given, respelled, current, isUploading } = known.current;
    const isEdit = state.doc !== view.state.doc;
    show(view, state);
    if (!isEdit) return;
    const written = writeMarkdown(state.doc);
    // An edit that is undone leaves the text spelled as it was.
    known.current.current = written === respelled ? given : written;
    // The end of an upload is announced even if it failed, so that a form checks the field again.
    if (known.current.current !== current || (isUploading && !known.current.isUploading))
      options.onChange(known.current.current);
  });

  const adopt = useEffectEvent((view: EditorView, given: string) => {
    if (markdownProblem(given)) {
      options.onTooComplex();
      return;
    }
    const state = stateOf(given, view.state.plugins);
    const respelled = writeMarkdown(state.doc);
    // A saved text comes back as it was sent, and then the caret and the history stay.
    show(view, respelled && respelled === writeMarkdown(view.state.doc) ? view.state : state);
    Object.assign(known.current, { given, respelled, current: given });
  });

  const open = useEffectEvent((view: EditorView) => adopt(view, value));
  const close = useEffectEvent(() => {
    if (!known.current.isUploading) return;
    options.onUploadingChange?.(false);
    options.onUploadLost();
  });
  useLayoutEffect(() => {
    const plugins = pluginsFor(size, () => services());
    const view: EditorView = new EditorView(host.current, {
      state: stateOf('', plugins),
      plugins: [announcing(setEditor)],
      nodeViews: drawnNodeViews(setDrawn),
      dispatchTransaction: (transaction) => change(view, view.state.apply(transaction)),
    });
    viewRef.current = view;
    open(view);
    return () => {
      close();
      view.destroy();
    };
  }, [host, size]);

  useLayoutEffect(() => {
    if (viewRef.current && value !== known.current.current) adopt(viewRef.current, value);
  }, [value]);

  useLayoutEffect(() => {
    viewRef.current?.setProps({
      attributes: ({ doc }) => ({
        role: 'textbox',
        'aria-label': label,
        'aria-multiline': 'true',
        'aria-invalid': String(isInvalid),
        'aria-required': String(isRequired),
        ...(id && { id }),
        ...(describedBy && { 'aria-describedby': describedBy }),
        ...(placeholder && isEmpty(doc) && { 'aria-placeholder': placeholder }),
      }),
    });
  }, [size, id, label, placeholder, isInvalid, isRequired, describedBy]);

  const focus = useCallback(() => {
    viewRef.current?.focus();
    // The whole frame, so that its toolbar shows too.
    viewRef.current?.dom.closest('[data-size]')?.scrollIntoView({ block: 'nearest' });
  }, []);
  return { editor, drawn, focus };
}
