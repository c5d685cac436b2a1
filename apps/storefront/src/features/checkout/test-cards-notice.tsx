import { Ltr, useLocale } from '@mirqat/ui-rtl';
import { Box, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { text } from './text';

const TEST_CARDS = [
  { label: text.testApproved, number: '4111 1111 1111 1111' },
  { label: text.testDeclined, number: '4123 1200 0109 0000' },
  { label: text.testChallenged, number: '4201 3201 1111 1010' },
];

export function TestCardsNotice(): ReactNode {
  const { t } = useLocale();

  return (
    <Box role="note" sx={{ p: 2, borderRadius: 1, bgcolor: 'wash.warning' }}>
      <Typography variant="subtitle1" color="warning">
        {t(text.testTitle)}
      </Typography>
      <Typography variant="body2" sx={{ mb: 1 }}>
        {t(text.testHint)}
      </Typography>
      {TEST_CARDS.map(({ label, number }) => (
        <Stack key={number} direction="row" sx={{ justifyContent: 'space-between', gap: 1, maxWidth: 320 }}>
          <Typography variant="body2">{t(label)}</Typography>
          <Typography variant="body2" sx={{ fontWeight: 500, userSelect: 'all' }}>
            <Ltr>{number}</Ltr>
          </Typography>
        </Stack>
      ))}
    </Box>
  );
}
