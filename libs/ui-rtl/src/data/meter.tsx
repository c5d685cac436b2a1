import { LinearProgress, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { UserText } from '../layout/user-text';
import { useLocale } from '../locale/locale';

interface Props {
  label: string;
  /** From 0 to 100. More is shown as full. */
  percent: number;
  /** Shown at the end in place of the percentage. */
  figure?: string;
  /** Shows the label above the bar. Otherwise only a screen reader has it. */
  isLabelled?: boolean;
}

export function Meter({ label, percent, figure, isLabelled = false }: Props): ReactNode {
  const { format } = useLocale();
  const bar = (
    <LinearProgress
      variant="determinate"
      value={Math.min(percent, 100)}
      aria-label={label}
      sx={{ flex: isLabelled ? '1 0 100%' : 1 }}
    />
  );
  return (
    <Stack direction="row" sx={{ flexWrap: 'wrap', alignItems: 'center', columnGap: 1.5, rowGap: 0.5 }}>
      {isLabelled ? (
        <Typography variant="body2" sx={{ flex: 1, minWidth: 0 }}>
          <UserText>{label}</UserText>
        </Typography>
      ) : (
        bar
      )}
      <Typography variant="body2" sx={{ minWidth: 28, fontWeight: 700 }}>
        {figure ?? format.percent(percent)}
      </Typography>
      {isLabelled && bar}
    </Stack>
  );
}
