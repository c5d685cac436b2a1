import { definePhrases, pinSigns } from '@mirqat/domain';
import { Alert } from '@mui/material';
import { styled } from '@mui/material/styles';
import { useMemo, useSyncExternalStore, type ReactNode } from 'react';
import { useLocale } from '../locale/locale';
import { joinsAcrossStyles } from './joins-across-styles';
import { PARTS, usePart } from './parts';

const text = definePhrases('markdown', {
  unformatted: {
    ar: 'تنسيق هذا النص أعقد من أن يُعرض، فنعرضه كما كُتب.',
    en: 'This text’s formatting is too complex to show, so it appears as it was typed.',
  },
  notLoaded: {
    ar: 'تعذّر تحميل التنسيق، فنعرض النص كما كُتب. أعد تحميل الصفحة لتراه منسّقاً.',
    en: 'The formatting did not load, so the text appears as it was typed. Reload the page to see it formatted.',
  },
});

const AsTyped = styled('span')({
  display: 'block',
  whiteSpace: 'pre-wrap',
  overflowWrap: 'anywhere',
  unicodeBidi: 'plaintext',
  // Until the parser arrives, the text only holds its place.
  '&[aria-busy]': { visibility: 'hidden' },
});

const neverChanges = () => (): void => undefined;

interface Props {
  /** For a label or a button: it then makes only phrasing content, and nothing that can be pressed. */
  isInline?: boolean;
  children: string;
}

/**
 * Someone's Markdown. HTML in it stays text, unsafe links lose their target, and code reads left to right. A text that
 * is past the limits, or that the parser fails on, is shown as it was typed.
 */
export function Markdown({ isInline = false, children }: Props): ReactNode {
  const { t } = useLocale();
  const parser = usePart(PARTS.markdown);
  const browserJoins = useSyncExternalStore(neverChanges, joinsAcrossStyles, () => true);
  const content = useMemo(
    () => (typeof parser === 'string' ? null : parser.formatted(children, { isInline, browserJoins })),
    [parser, children, isInline, browserJoins],
  );
  if (content) return content;
  if (parser === 'loading') return <AsTyped aria-busy>{children}</AsTyped>;
  const asTyped = <AsTyped data-part="markdown">{pinSigns(children)}</AsTyped>;
  if (isInline) return asTyped;
  return (
    <div>
      <Alert role="note" severity="info" sx={{ mb: 2 }}>
        {t(parser === 'missing' ? text.notLoaded : text.unformatted)}
      </Alert>
      {asTyped}
    </div>
  );
}
