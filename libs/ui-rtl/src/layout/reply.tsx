import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { UserParagraphs } from './user-text';

/** An answer, set under what it answers. */
export function Reply({ from, children }: { from: string; children: string }): ReactNode {
  return (
    <Box sx={{ px: 2, py: 1.5, borderRadius: 1, bgcolor: 'brand.tint' }}>
      <Typography component="div" variant="body2" color="primary" sx={{ fontWeight: 700 }}>
        {from}
      </Typography>
      <UserParagraphs variant="body2">{children}</UserParagraphs>
    </Box>
  );
}
