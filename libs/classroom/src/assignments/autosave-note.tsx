import { useLocale } from '@mirqat/ui-rtl';
import { Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { text } from './text';
import type { Autosave } from './use-autosave';

export function AutosaveNote({ autosave: { state, refusal } }: { autosave: Autosave }): ReactNode {
  const { t } = useLocale();
  if (state === 'idle') return null;
  return state === 'failed' ? (
    <Typography role="status" variant="body2" color="error">
      {refusal ?? t(text.unsaved)}
    </Typography>
  ) : (
    <Typography variant="body2" color="textSecondary">
      {t(text[state])}
    </Typography>
  );
}
