import { Box, Stack, Typography } from '@mui/material';
import { useEffect, type ReactNode } from 'react';
import { useLocale } from '../locale/locale';
import { BackLink } from './links';
import { UserText } from './user-text';

export function useDocumentTitle(title: string | null): void {
  const { siteName } = useLocale();
  useEffect(() => {
    if (title !== null) document.title = siteName ? `${title} | ${siteName}` : title;
  }, [title, siteName]);
}

interface Props {
  title: string;
  subtitle?: ReactNode;
  back?: { to: string; label: string };
  actions?: ReactNode;
}

/** A page's one `h1`. It also names the browser's tab. */
export function PageHeading({ title, subtitle, back, actions }: Props): ReactNode {
  useDocumentTitle(title);
  return (
    <Box sx={{ mb: 3 }}>
      {back && <BackLink to={back.to}>{back.label}</BackLink>}
      <Stack direction="row" sx={{ flexWrap: 'wrap', alignItems: 'center', justifyContent: 'space-between', gap: 2 }}>
        <Box sx={{ minWidth: 0 }}>
          <Typography variant="h1">
            <UserText>{title}</UserText>
          </Typography>
          {subtitle && (
            <Typography component="div" color="textSecondary" sx={{ mt: 0.5 }}>
              {subtitle}
            </Typography>
          )}
        </Box>
        {actions && (
          <Stack direction="row" sx={{ flexWrap: 'wrap', gap: 1 }}>
            {actions}
          </Stack>
        )}
      </Stack>
    </Box>
  );
}
