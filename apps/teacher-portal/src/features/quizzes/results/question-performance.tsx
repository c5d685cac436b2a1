import type { QuestionStatisticsResponse } from '@mirqat/api-client';
import { QuestionCard, quizWords } from '@mirqat/classroom';
import { StatusChip, useLocale, UserText } from '@mirqat/ui-rtl';
import { Box, LinearProgress, Stack, Typography } from '@mui/material';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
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
  const { type, asked, skipped, averageScore, answers } = question;
  const badge = averageScore !== null && (
    <StatusChip tone={averageScore < HARD_BELOW_PERCENT ? 'error' : 'success'}>
      {t(text.average, { score: format.percent(averageScore) })}
    </StatusChip>
  );
  const labelOf = (answer: string): string =>
    type === 'true_false' ? t(answer === '1' ? quizWords.true : quizWords.false) : answer;

  return (
    <QuestionCard number={number} question={{ ...question, passage: null }} badge={badge}>
      {answers.map(({ answer, count, isCorrect }, index) => (
        <Box key={index}>
          <Stack direction="row" spacing={1} sx={{ mb: 0.5, alignItems: 'center', svg: { color: 'success.main' } }}>
            <Typography variant="body2" sx={{ minWidth: 0 }}>
              <UserText>{labelOf(answer)}</UserText>
            </Typography>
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
        {t(text.asked, { asked, skipped })}
      </Typography>
    </QuestionCard>
  );
}
