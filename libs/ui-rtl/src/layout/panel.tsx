import { Box, Paper, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import type { Styles } from '../theme/styles';

interface PanelProps {
  title?: string;
  action?: ReactNode;
  /** For a table or a list that reaches the panel's edges. */
  isFlush?: boolean;
  children: ReactNode;
  sx?: Styles;
}

export const PANEL_PADDING = { xs: 2, sm: 3 };

/** A white card with an optional heading. */
export function Panel({ title, action, isFlush = false, children, sx }: PanelProps): ReactNode {
  return (
    <Paper component="section" aria-label={title} sx={{ minWidth: 0, overflow: 'clip', ...sx }}>
      {title && (
        <Stack
          direction="row"
          sx={{
            flexWrap: 'wrap',
            alignItems: 'center',
            justifyContent: 'space-between',
            gap: 1,
            p: PANEL_PADDING,
            '&&': { pb: 2 },
          }}
        >
          <Typography variant="h2">{title}</Typography>
          {action}
        </Stack>
      )}
      <Box sx={isFlush ? undefined : { p: PANEL_PADDING, '&&': title ? { pt: 0 } : {} }}>{children}</Box>
    </Paper>
  );
}

/** A wide column with a narrow one beside it, stacked on a phone. */
export function WithSidebar({ sidebar, children }: { sidebar: ReactNode; children: ReactNode }): ReactNode {
  return (
    <Box
      sx={{
        display: 'grid',
        gap: 3,
        alignItems: 'start',
        gridTemplateColumns: { xs: 'minmax(0, 1fr)', md: 'minmax(0, 1fr) minmax(0, 340px)' },
      }}
    >
      <Stack spacing={3}>{children}</Stack>
      <Stack spacing={3}>{sidebar}</Stack>
    </Box>
  );
}

/** As many equal columns as fit. */
export function AutoGrid({
  minWidth,
  gap = 2,
  children,
}: {
  minWidth: number;
  gap?: number;
  children: ReactNode;
}): ReactNode {
  return (
    <Box sx={{ display: 'grid', gap, gridTemplateColumns: `repeat(auto-fill, minmax(min(${minWidth}px, 100%), 1fr))` }}>
      {children}
    </Box>
  );
}
