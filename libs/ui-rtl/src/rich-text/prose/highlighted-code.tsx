import { useMemo, type ReactNode } from 'react';
import { PARTS, usePart } from '../parts';

/** It shows at once, and takes its colours when the highlighter arrives. */
export function HighlightedCode({ language, code }: { language: string; code: string }): ReactNode {
  const part = usePart(PARTS.code);
  const content = useMemo(
    () => (typeof part === 'string' ? code : part.highlight(code, language)),
    [part, code, language],
  );
  return (
    <code dir="ltr" data-part="code">
      {content}
    </code>
  );
}
