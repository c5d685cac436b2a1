import { Box, Paper, Typography } from '@mui/material';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { NO_VALUE } from '../locale/format';

export function IconTile({ icon: Icon, size = 40 }: { icon: LucideIcon; size?: number }): ReactNode {
  return (
    <Box
      sx={{
        display: 'grid',
        placeItems: 'center',
        flexShrink: 0,
        width: size,
        height: size,
        borderRadius: 1,
        bgcolor: 'brand.tint',
        color: 'primary.main',
      }}
    >
      <Icon size={size / 2} />
    </Box>
  );
}

interface Props {
  icon: LucideIcon;
  label: string;
  /** Already formatted. Null, for a figure that cannot be worked out, shows a dash. */
  value: string | null;
  note?: ReactNode;
}

/** Neighbours' figures stay in line when one's label wraps. */
const SHARED_ROWS = { display: 'grid', gridRow: 'span 3', gridTemplate: 'subgrid / minmax(0, 1fr)', rowGap: 0 };

/** What fits in half a phone's width at the usual size. */
const SHORT_VALUE = 12;

export function StatCard({ icon, label, value, note }: Props): ReactNode {
  const onPhone = (value?.length ?? 0) > SHORT_VALUE ? '1rem' : '1.125rem';
  return (
    <Paper role="group" aria-label={label} sx={{ p: { xs: 2, sm: 2.5 }, minWidth: 0, ...SHARED_ROWS }}>
      <IconTile icon={icon} />
      <Typography variant="body2" color="textSecondary" sx={{ mt: 1.5 }}>
        {label}
      </Typography>
      <div>
        <Typography sx={{ fontSize: { xs: onPhone, sm: '1.5rem' }, fontWeight: 700, lineHeight: 1.5 }}>
          {/* A large amount may wrap before its currency sign, rather than inside it. */}
          {value?.replaceAll('\u00a0', ' ') ?? NO_VALUE}
        </Typography>
        {note && (
          <Typography variant="body2" color="textSecondary">
            {note}
          </Typography>
        )}
      </div>
    </Paper>
  );
}

/** Four to a row, or two on a phone. */
export function StatGrid({ children }: { children: ReactNode }): ReactNode {
  return (
    <Box
      sx={{
        display: 'grid',
        gap: 2,
        gridTemplateColumns: { xs: 'repeat(2, minmax(0, 1fr))', md: 'repeat(4, minmax(0, 1fr))' },
      }}
    >
      {children}
    </Box>
  );
}
