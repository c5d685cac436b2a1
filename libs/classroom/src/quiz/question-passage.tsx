import type { TextFormat } from '@mirqat/domain';
import { RichText, useLocale } from '@mirqat/ui-rtl';
import { Box, type Theme } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { text } from './text';

interface Props {
  format: TextFormat;
  /** How it starts. The reader can open or fold it. */
  isFolded?: boolean;
  /** Past this height it scrolls by itself, so that the question stays in sight. */
  maxHeight?: Record<string, string>;
  children: string;
}

/** A phone shows no scroll bar, so a shade says that there is more. A patch that scrolls with the text hides it at the end. */
const shadeWhileMore = ({ vars: { palette } }: Theme): string =>
  [
    `linear-gradient(transparent, ${palette.wash.neutral} 40%) bottom / 100% 48px no-repeat local`,
    `linear-gradient(transparent, ${palette.brand.outline} 200%) bottom / 100% 14px no-repeat scroll`,
  ].join();

/** The text or figure that a question is about. */
export function QuestionPassage({ format, isFolded = false, maxHeight, children }: Props): ReactNode {
  const { t } = useLocale();
  const [isOpen, setIsOpen] = useState(!isFolded);
  return (
    <Box
      component="details"
      open={isOpen}
      onToggle={({ currentTarget }) => setIsOpen(currentTarget.open)}
      sx={{ border: 1, borderColor: 'divider', borderRadius: 1, bgcolor: 'wash.neutral', minWidth: 0 }}
    >
      <Box component="summary" sx={{ px: 2, py: 1.25, typography: 'body2', fontWeight: 500, cursor: 'pointer' }}>
        {t(text.passage)}
      </Box>
      {isOpen && (
        <Box
          {...(maxHeight && { role: 'group', 'aria-label': t(text.passage), tabIndex: 0 })}
          sx={{
            px: 2,
            pb: 1.5,
            borderRadius: '0 0 11px 11px',
            maxHeight,
            ...(maxHeight && { overflowY: 'auto', background: shadeWhileMore }),
          }}
        >
          <RichText format={format}>{children}</RichText>
        </Box>
      )}
    </Box>
  );
}
