import { Paper } from '@mui/material';
import type { ReactNode } from 'react';

/** Keeps a page's main buttons under the thumb on a phone. Put it last in the page. */
export function ThumbBar({ children }: { children: ReactNode }): ReactNode {
  return (
    <Paper
      square
      sx={{
        display: { xs: 'flex', md: 'none' },
        position: 'sticky',
        bottom: 0,
        zIndex: 2,
        alignItems: 'center',
        gap: 1.5,
        mt: 3,
        mx: { xs: -2, sm: -3 },
        px: 2,
        py: 1.5,
        borderInline: 0,
      }}
    >
      {children}
    </Paper>
  );
}
