import { markdownProblem } from '@mirqat/domain';
import { useLocale } from '@mirqat/ui-rtl';
import { Button, Skeleton, Typography } from '@mui/material';
import { useEffect, useImperativeHandle, useRef, useState, type ReactNode } from 'react';
import { LEAST_ROWS, type BoxProps, type Focusable } from './box-props';
import { SourceBox } from './source-box';
import { text } from './text';
import type * as Visual from './visual-editor';

type Code = typeof Visual | 'loading' | 'missing';

/** Kept so that an editor which opens later, as for a new option, is there at once. */
let fetched: Code = 'loading';

/** Not `lazy`: when the code does not arrive, the box must stay and the page must not reload. */
function useVisualCode(): Code {
  const [code, setCode] = useState(fetched);
  useEffect(() => {
    import('./visual-editor').then(
      (module) => setCode((fetched = module)),
      () => setCode('missing'),
    );
  }, []);
  return code;
}

/** The editor for a composer that has no form. In a form, use `RichTextInput`. */
export function RichTextEditor({ ref, ...props }: BoxProps): ReactNode {
  const { t } = useLocale();
  const code = useVisualCode();
  // Parsing a text that is past the limits could freeze the page.
  const [showsSource, setShowsSource] = useState(() => markdownProblem(props.value) !== null);
  const box = useRef<Focusable>(null);
  const wantsFocus = useRef(false);

  // The focus may be asked for before the box is there.
  function focus(): void {
    wantsFocus.current = !box.current;
    box.current?.focus();
  }
  useImperativeHandle(ref, () => ({ focus }), []);
  useEffect(() => {
    if (wantsFocus.current) focus();
  }, [code, showsSource]);

  function show(isSource: boolean): void {
    wantsFocus.current = true;
    setShowsSource(isSource);
  }

  if (code === 'loading') return <Skeleton height={LEAST_ROWS[props.size] * 28 + (props.size === 'line' ? 20 : 70)} />;
  if (code !== 'missing' && !showsSource)
    return <code.VisualEditor {...props} ref={box} onShowSource={() => show(true)} />;
  const obstacle = code === 'missing' ? text.missing : markdownProblem(props.value) && text.tooComplex;
  return (
    <div>
      <SourceBox {...props} ref={box} />
      {obstacle ? (
        <Typography variant="body2" color="textSecondary" sx={{ mt: 0.5 }}>
          {t(obstacle)}
        </Typography>
      ) : (
        <Button size="small" onClick={() => show(false)}>
          {t(text.backToVisual)}
        </Button>
      )}
    </div>
  );
}
