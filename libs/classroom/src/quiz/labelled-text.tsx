import type { TextFormat } from '@mirqat/domain';
import { RichText, UserParagraphs, type Tone } from '@mirqat/ui-rtl';
import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';

interface Props {
  label: string;
  tone?: Tone;
  format?: TextFormat;
  children: string;
}

/** A labelled piece of someone's text on a tinted ground. */
export function LabelledText({ label, tone = 'neutral', format = 'plain', children }: Props): ReactNode {
  return (
    <Box sx={{ px: 2, py: 1.5, borderRadius: 1, bgcolor: `wash.${tone}` }}>
      <Typography variant="body2" component="div" color="textSecondary">
        {label}
      </Typography>
      {format === 'plain' ? (
        <UserParagraphs>{children}</UserParagraphs>
      ) : (
        <RichText format={format}>{children}</RichText>
      )}
    </Box>
  );
}
