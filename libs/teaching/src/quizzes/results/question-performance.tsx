import type { QuestionStatisticsResponse } from '@mirqat/api-client';
import { QuestionCard } from '@mirqat/classroom';
import { isolate, StatusChip, useLocale } from '@mirqat/ui-rtl';
import { Box, LinearProgress, Stack, Typography } from '@mui/material';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { AnswerWords } from './answer-words';
import { resultText as text } from '../text';

/** Below this, most of the class missed it: the question or its lesson deserves a second look. */
const HARD_BELOW_PERCENT = 50;

export function QuestionPerformance({
  number,
  question,
}: {
  number: number;
  question: QuestionStatisticsResponse;
}): ReactNode {
  const { t, format } = useLocale();
  const { asked, skipped, averageScore, answers, skill, isDrawn } = question;
  const badge = averageScore !== null && (
    <StatusChip tone={averageScore < HARD_BELOW_PERCENT ? 'error' : 'success'}>
      {t(text.average, { score: format.percent(averageScore) })}
    </StatusChip>
  );

  return (
    <QuestionCard number={number} question={question} isPassageFolded badge={badge}>
      {answers.map(({ answer, count, isCorrect, score }, index) => (
        <Box key={index}>
          <Stack
            direction="row"
            spacing={1}
            sx={{ mb: 0.5, alignItems: 'center', '& > svg': { flexShrink: 0, color: 'success.main' } }}
          >
            <Box sx={{ minWidth: 0, typography: 'body2' }}>
              <AnswerWords question={question}>{answer}</AnswerWords>
            </Box>
            {!isCorrect && score !== null && score > 0 && (
              <StatusChip tone="warning">{t(text.partly, { score: format.percent(score) })}</StatusChip>
            )}
            {isCorrect && <Check size={16} role="img" aria-label={t(text.correct)} />}
            <Typography variant="body2" sx={{ ml: 'auto', fontWeight: 700 }}>
              {format.number(count)}
            </Typography>
          </Stack>
          <LinearProgress
            aria-hidden
            variant="determinate"
            color={isCorrect ? 'success' : 'inherit'}
            value={(100 * count) / asked}
            sx={{ color: 'brand.outline', bgcolor: 'wash.neutral', '&::before': { display: 'none' } }}
          />
        </Box>
      ))}
      <Typography variant="body2" color="textSecondary">
        {[isDrawn && t(text.drawn), skill && isolate(skill), t(text.asked, { asked, skipped })]
          .filter(Boolean)
          .join(' · ')}
      </Typography>
    </QuestionCard>
  );
}
