import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import { PricePanel } from '../courses/price-panel';
import type { EditorContext } from './edited-course';

export function PricePage({ form }: EditorContext): ReactNode {
  return (
    <Box sx={{ display: 'grid', gap: 3, maxWidth: 720 }}>
      <PricePanel form={form} />
    </Box>
  );
}
