import { TextLink, useLocale, useUrlState } from '@mirqat/ui-rtl';
import { Alert } from '@mui/material';
import type { ReactNode } from 'react';
import { text } from './text';

/** Explains an old link to an item that the course no longer has. */
export function ItemGone({ isLesson }: { isLesson: boolean }): ReactNode {
  const { t } = useLocale();
  const tab = useUrlState().choice('pane', ['questions']) ?? 'notes';
  return (
    <Alert severity="info" square>
      {t(isLesson ? text.lessonGone : text.gone)}{' '}
      {isLesson && (
        <TextLink underline="always" to={`/notebook?tab=${tab}`}>
          {t(text.toNotebook)}
        </TextLink>
      )}
    </Alert>
  );
}
