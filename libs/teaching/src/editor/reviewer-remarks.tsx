import type { TaughtCourseResponse } from '@mirqat/api-client';
import { useLocale, UserParagraphs } from '@mirqat/ui-rtl';
import { Alert, AlertTitle } from '@mui/material';
import type { ReactNode } from 'react';
import { text } from './text';

/** They stand above every tab, because the changes that they ask for may be under any. */
export function ReviewerRemarks({ course: { reviewRemarks, status } }: { course: TaughtCourseResponse }): ReactNode {
  const { t } = useLocale();
  if (!reviewRemarks) return null;
  return (
    <Alert severity={status === 'changes_requested' ? 'error' : 'info'} icon={false} sx={{ mb: 2 }}>
      <AlertTitle>{t(text.remarks)}</AlertTitle>
      <UserParagraphs variant="body2">{reviewRemarks}</UserParagraphs>
    </Alert>
  );
}
