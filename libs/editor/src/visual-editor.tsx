import { useLocale, useToasts, useWorkAtRisk, words } from '@mirqat/ui-rtl';
import { Prose } from '@mirqat/ui-rtl/prose';
import { Alert, useFormControl } from '@mui/material';
import { useEffect, useImperativeHandle, useRef, useState, type ReactNode } from 'react';
import { LEAST_ROWS, type BoxProps } from './box-props';
import { hasUploads } from './pictures/uploads';
import { usePictures } from './pictures/use-pictures';
import { text } from './text';
import { ContextTools } from './tools/context-tools';
import { EditorDialog, type DialogName } from './tools/editor-dialog';
import { Toolbar } from './tools/toolbar';
import { DrawnNodes } from './view/drawn-nodes';
import { Frame } from './view/frame';
import { useEditorView } from './view/use-editor-view';

export function VisualEditor({ ref, onShowSource, ...props }: BoxProps & { onShowSource: () => void }): ReactNode {
  const { size, id, onBlur, onEnter } = props;
  const { t } = useLocale();
  const toasts = useToasts();
  const field = useFormControl();
  const host = useRef<HTMLDivElement>(null);
  const [dialog, setDialog] = useState<DialogName | null>(null);
  const [notices, setNotices] = useState<string[]>([]);
  // Twenty options need not draw twenty toolbars.
  const [hasTools, setHasTools] = useState(size !== 'line');

  const notify = (notice: string): void => setNotices((shown) => [...new Set([...shown, notice])]);
  const upload = usePictures(notify);
  const { editor, drawn, focus } = useEditorView(host, {
    ...props,
    isInvalid: field?.error ?? false,
    isRequired: field?.required ?? false,
    onTooComplex: onShowSource,
    onUploadLost: () => toasts.detour(t(text.uploadLost)),
    services: { openDialog: setDialog, upload, notify, onEnter, t },
  });
  useImperativeHandle(ref, () => ({ focus }), [focus]);
  useWorkAtRisk(editor !== null && hasUploads(editor.state.doc));

  // A label focuses only the browser's own inputs.
  useEffect(() => {
    const listening = new AbortController();
    if (id) document.querySelector(`label[for="${id}"]`)?.addEventListener('click', focus, listening);
    return () => listening.abort();
  }, [id, focus]);

  const toolbar = editor && hasTools && <Toolbar {...{ editor, size, upload, onShowSource }} onDialog={setDialog} />;
  return (
    <div>
      <Frame data-size={size} data-invalid={field?.error} sx={{ '--rows': LEAST_ROWS[size] }}>
        {size !== 'line' && toolbar}
        <Prose ref={host} onFocus={() => setHasTools(true)} onBlur={onBlur} />
        {size === 'line' ? toolbar : editor && <ContextTools editor={editor} />}
      </Frame>
      <DrawnNodes nodes={drawn} />
      {notices.map((notice) => (
        <Alert
          key={notice}
          severity="warning"
          closeText={t(words.close)}
          sx={{ mt: 1 }}
          onClose={() => setNotices(notices.filter((other) => other !== notice))}
        >
          {notice}
        </Alert>
      ))}
      {editor && dialog && <EditorDialog name={dialog} {...{ editor, size }} onClose={() => setDialog(null)} />}
    </div>
  );
}
