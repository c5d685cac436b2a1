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

interface SidebarProps {
  sidebar: ReactNode;
  /** Puts the sidebar above on a phone, where a long column would bury it. */
  isSidebarFirst?: boolean;
  children: ReactNode;
}

/** A wide column with a narrow one beside it, stacked on a phone. */
export function WithSidebar({ sidebar, isSidebarFirst = false, children }: SidebarProps): ReactNode {
  const side = (
    <Stack spacing={3} sx={{ order: { md: 1 } }}>
      {sidebar}
    </Stack>
  );
  return (
    <Box
      sx={{
        display: 'grid',
        gap: 3,
        alignItems: 'start',
        gridTemplateColumns: { xs: 'minmax(0, 1fr)', md: 'minmax(0, 1fr) minmax(0, 340px)' },
      }}
    >
      {isSidebarFirst && side}
      <Stack spacing={3}>{children}</Stack>
      {!isSidebarFirst && side}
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
