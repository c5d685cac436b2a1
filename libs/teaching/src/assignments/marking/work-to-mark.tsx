import { useListWorkToMarkQuery } from '@mirqat/api-client';
import { LinkButton, useLocale } from '@mirqat/ui-rtl';
import { Paper, Typography } from '@mui/material';
import { FilePenLine } from 'lucide-react';
import type { ReactNode } from 'react';
import { queueText as text } from './text';

/** For a dashboard. It shows nothing while the queue is empty. */
export function WorkToMark(): ReactNode {
  const { t } = useLocale();
  const total = useListWorkToMarkQuery({ limit: 1 }).data?.total;
  if (!total) return null;
  return (
    <Paper sx={{ p: 2, display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1.5 }}>
      <FilePenLine aria-hidden size={22} />
      <Typography variant="subtitle1" component="p" sx={{ flex: '1 1 180px' }}>
        {t(text.toMark, { total })}
      </Typography>
      <LinkButton to="/teacher/marking" variant="contained">
        {t(text.start)}
      </LinkButton>
    </Paper>
  );
}
