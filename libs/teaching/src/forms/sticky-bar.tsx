import { GlobalStyles, Paper } from '@mui/material';
import type { ReactNode } from 'react';

/** Without it, a field that the keyboard moves to could stop behind the bar. */
const ROOM_FOR_THE_BAR = <GlobalStyles styles={{ html: { scrollPaddingBottom: 96 } }} />;

/** Keeps a form's buttons at the foot of the screen, however long the form is. */
export function StickyBar({ children }: { children: ReactNode }): ReactNode {
  return (
    <Paper sx={{ position: 'sticky', bottom: 8, zIndex: 3, display: 'grid', gap: 1, mt: 3, p: 1.25, boxShadow: 3 }}>
      {ROOM_FOR_THE_BAR}
      {children}
    </Paper>
  );
}
