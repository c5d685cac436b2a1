import { Box, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';

interface Props {
  title: string;
  subtitle?: ReactNode;
  actions?: ReactNode;
}

/** The heading of a page under the editor's tabs. */
export function TabHeading({ title, subtitle, actions }: Props): ReactNode {
  return (
    <Stack direction="row" sx={{ flexWrap: 'wrap', alignItems: 'center', gap: 1.5, mb: 2 }}>
      <Box sx={{ minWidth: 0, flexGrow: 1000 }}>
        <Typography variant="h2">{title}</Typography>
        {subtitle && (
          <Typography component="div" variant="body2" color="textSecondary">
            {subtitle}
          </Typography>
        )}
      </Box>
      {actions && (
        <Stack direction="row" sx={{ flexWrap: 'wrap', gap: 1, '&, & > *': { flexGrow: { xs: 1, sm: 0 } } }}>
          {actions}
        </Stack>
      )}
    </Stack>
  );
}
