import { Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { RisingSteps } from '../brand/motif';
import { useStartFromTop } from '../layout/focus-content';
import { useDocumentTitle } from '../layout/page-heading';

interface Props {
  title: string;
  description?: ReactNode;
  /** What to do next. */
  action?: ReactNode;
  /** It is all that the page shows, so its title is the page's `h1`. */
  isPage?: boolean;
}

export function EmptyState({ title, description, action, isPage = false }: Props): ReactNode {
  useDocumentTitle(isPage ? title : null);
  useStartFromTop(isPage);
  return (
    <Stack spacing={1} sx={{ alignItems: 'center', textAlign: 'center', px: 2, py: isPage ? { xs: 6, md: 10 } : 5 }}>
      <RisingSteps sx={{ width: isPage ? 120 : 72, mb: 1.5, color: 'primary.main' }} />
      <Typography variant={isPage ? 'h1' : 'h3'} component={isPage ? 'h1' : 'p'}>
        {title}
      </Typography>
      {description && (
        <Typography component="div" color="textSecondary" sx={{ maxWidth: 520 }}>
          {description}
        </Typography>
      )}
      {action && (
        <Stack direction="row" sx={{ mt: 2, gap: 1, flexWrap: 'wrap', justifyContent: 'center' }}>
          {action}
        </Stack>
      )}
    </Stack>
  );
}
