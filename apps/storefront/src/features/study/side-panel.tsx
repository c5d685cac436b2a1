import type { Pane } from '@mirqat/classroom';
import { UrlTabs, useLocale } from '@mirqat/ui-rtl';
import { Paper } from '@mui/material';
import type { ReactNode } from 'react';
import { BAR_HEIGHT } from './classroom-bar';
import { tabText } from './classroom-text';

const COLUMN = { display: 'flex', flexDirection: 'column' };
const PANEL = {
  ...COLUMN,
  position: 'sticky',
  top: 12,
  maxHeight: `calc(100svh - ${BAR_HEIGHT + 24}px)`,
  overflowY: 'auto',
  '& > *': { flexShrink: 0 },
  '& > .MuiTabs-root': { mb: 0, '& .MuiTab-root': { minWidth: 0, px: 1, flexGrow: 1 } },
  // Only the chosen tab scrolls, unless a notice leaves it too little room.
  '& > [role=tabpanel]': { ...COLUMN, flexShrink: 1, minHeight: 240, overflowY: 'auto' },
};

/** The course's tabs beside the player. */
export function SidePanel({ panes, notice }: { panes: Pane[]; notice: ReactNode }): ReactNode {
  const label = useLocale().t(tabText.label);
  return (
    <Paper component="section" aria-label={label} sx={PANEL}>
      {notice}
      <UrlTabs label={label} tabs={panes} />
    </Paper>
  );
}
