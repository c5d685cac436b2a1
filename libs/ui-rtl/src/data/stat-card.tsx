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

export function StatCard({ icon, label, value, note }: Props): ReactNode {
  return (
    <Paper role="group" aria-label={label} sx={{ p: { xs: 2, sm: 2.5 }, minWidth: 0 }}>
      <IconTile icon={icon} />
      <Typography variant="body2" color="textSecondary" sx={{ mt: 1.5 }}>
        {label}
      </Typography>
      <Typography sx={{ fontSize: { xs: '1.125rem', sm: '1.5rem' }, fontWeight: 700, lineHeight: 1.5 }}>
        {/* A large amount may wrap before its currency sign, rather than inside it. */}
        {value?.replaceAll('\u00a0', ' ') ?? NO_VALUE}
      </Typography>
      {note && (
        <Typography variant="body2" color="textSecondary">
          {note}
        </Typography>
      )}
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
