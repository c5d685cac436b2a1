import { useTheme } from '@mui/material/styles';
import type { XAxis, YAxis } from '@mui/x-charts/models';
import { useLocale } from '../locale/locale';

const BARE = { disableTicks: true, disableLine: true };

/** How every bar chart's axes look. Time runs in the direction of reading, and the scale stands where reading starts. */
export function useAxes(): { time: XAxis<'band'>; scale: YAxis<'linear'> } {
  const { format } = useLocale();
  const isRtl = useTheme().direction === 'rtl';
  return {
    time: { ...BARE, reverse: isRtl, height: 45, tickLabelStyle: { fontSize: 11 } },
    scale: { ...BARE, position: isRtl ? 'right' : 'left', width: 'auto', tickNumber: 4, valueFormatter: format.number },
  };
}
