import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';

export interface Fact {
  label: string;
  /** A fact with no value is left out. */
  value: ReactNode;
}

export function FactList({ facts }: { facts: Fact[] }): ReactNode {
  return (
    <Box component="dl" sx={{ m: 0, display: 'grid', gap: 1.25 }}>
      {facts
        .filter(({ value }) => value !== null && value !== undefined && value !== false)
        .map(({ label, value }) => (
          <Box key={label} sx={{ display: 'flex', alignItems: 'baseline', justifyContent: 'space-between', gap: 2 }}>
            <Typography component="dt" variant="body2" color="textSecondary" sx={{ flexShrink: 0 }}>
              {label}
            </Typography>
            <Typography component="dd" variant="body2" sx={{ minWidth: 0, fontWeight: 500, textAlign: 'end' }}>
              {value}
            </Typography>
          </Box>
        ))}
    </Box>
  );
}
