import type { TextFormat } from '@mirqat/domain';
import { Ltr, RichText, UserParagraphs, type Tone } from '@mirqat/ui-rtl';
import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';

interface Props {
  label: string;
  tone?: Tone;
  format?: TextFormat;
  /** Each line is a number, which runs left to right as it did in its box. */
  isNumeric?: boolean;
  children: string;
}

/** A labelled piece of someone's text on a tinted ground. */
export function LabelledText({ label, tone = 'neutral', format = 'plain', isNumeric, children }: Props): ReactNode {
  return (
    <Box sx={{ px: 2, py: 1.5, borderRadius: 1, bgcolor: `wash.${tone}` }}>
      <Typography variant="body2" component="div" color="textSecondary">
        {label}
      </Typography>
      {isNumeric ? (
        children.split('\n').map((line, index) => (
          <Typography key={index}>
            <Ltr>{line}</Ltr>
          </Typography>
        ))
      ) : format === 'plain' ? (
        <UserParagraphs>{children}</UserParagraphs>
      ) : (
        <RichText format={format}>{children}</RichText>
      )}
    </Box>
  );
}
