import { Panel, useLocale } from '@mirqat/ui-rtl';
import { Avatar, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { text } from './text';

const STEPS = [text.stepSend, text.stepReview, text.stepInterview, text.stepTeach];

export function Steps(): ReactNode {
  const { t, format } = useLocale();
  return (
    <Panel title={t(text.steps)}>
      <Stack component="ol" spacing={1.5} sx={{ m: 0, p: 0, listStyle: 'none' }}>
        {STEPS.map((step, index) => (
          <Stack key={step.key} component="li" direction="row" spacing={2} sx={{ alignItems: 'center' }}>
            <Avatar
              aria-hidden
              sx={{
                width: 32,
                height: 32,
                fontSize: '0.875rem',
                fontWeight: 700,
                bgcolor: 'brand.tint',
                color: 'primary.main',
              }}
            >
              {format.number(index + 1)}
            </Avatar>
            <Typography>{t(step)}</Typography>
          </Stack>
        ))}
      </Stack>
    </Panel>
  );
}
