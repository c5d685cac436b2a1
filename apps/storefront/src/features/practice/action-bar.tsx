import type { PracticeQuestionResponse } from '@mirqat/api-client';
import { toneOfMark } from '@mirqat/classroom';
import { useLocale } from '@mirqat/ui-rtl';
import { Box, Button, Paper, Typography } from '@mui/material';
import { CircleCheck, CircleX, Lightbulb } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { text } from './text';

/** Keeps a question's buttons in reach, however long its passage. */
export function ActionBar({ children }: { children: ReactNode }): ReactNode {
  return (
    <Paper
      sx={{
        position: 'sticky',
        bottom: 8,
        zIndex: 2,
        display: 'flex',
        flexWrap: 'wrap',
        alignItems: 'center',
        gap: 1.5,
        minHeight: 72,
        mt: 2,
        px: 2,
        py: 1,
        boxShadow: 2,
      }}
    >
      {children}
    </Paper>
  );
}

const takeFocus = (button: HTMLElement | null): void => button?.focus({ preventScroll: true });

interface Props {
  question: PracticeQuestionResponse;
  nextLabel: string;
  onNext: () => void;
}

/** The mark, with the button that moves on. That button takes the focus, and a screen reader says the mark with it. */
export function Verdict({ question: { review, points, answer }, nextLabel, onNext }: Props): ReactNode {
  const { t } = useLocale();
  const id = useId();
  const tone = answer === null ? 'warning' : toneOfMark(review?.earnedPoints ?? 0, points);
  const Icon = tone === 'success' ? CircleCheck : tone === 'error' ? CircleX : Lightbulb;
  return (
    <ActionBar>
      <Box sx={{ display: 'flex', color: `${tone}.main` }}>
        <Icon size={28} aria-hidden />
      </Box>
      <Box id={id} sx={{ flex: 1, minWidth: 0 }}>
        <Typography sx={{ fontWeight: 700, lineHeight: 1.5, color: `${tone}.main` }}>
          {t(answer === null || tone === 'neutral' ? text.learn : text[tone])}
        </Typography>
        {tone !== 'success' && (
          <Typography variant="body2" color="textSecondary">
            {t(text.returns)}
          </Typography>
        )}
      </Box>
      <Button
        ref={takeFocus}
        variant="contained"
        color="secondary"
        aria-describedby={id}
        // It stands where the answer was checked, so the second half of a double click must not press it.
        onClick={({ detail }) => detail < 2 && onNext()}
        sx={{ minWidth: { xs: 96, md: 160 } }}
      >
        {nextLabel}
      </Button>
    </ActionBar>
  );
}
