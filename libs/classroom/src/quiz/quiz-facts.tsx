import type { ManagedQuizResponse, QuizResponse } from '@mirqat/api-client';
import { counts, useLocale } from '@mirqat/ui-rtl';
import { Stack, Typography } from '@mui/material';
import { Clock, Layers, ListChecks, RotateCcw, Shuffle, Target } from 'lucide-react';
import type { ReactNode } from 'react';
import { quizWords, text } from './text';

/** A quiz's length, time, sections, pass mark, attempts and draws, on one wrapping line. */
export function QuizFacts({ quiz }: { quiz: QuizResponse | ManagedQuizResponse }): ReactNode {
  const { t, format } = useLocale();
  const drawn = quiz.questionCount - quiz.questions.length;
  const facts = [
    { icon: ListChecks, label: t(quizWords.questions, { count: quiz.questionCount }) },
    { icon: Clock, label: t(counts.minutes, { count: quiz.timeLimit }) },
    ...(quiz.sections.length > 1 ? [{ icon: Layers, label: t(text.sections, { count: quiz.sections.length }) }] : []),
    { icon: Target, label: t(text.passAt, { score: format.percent(quiz.passingScore) }) },
    ...(quiz.maxAttempts ? [{ icon: RotateCcw, label: t(quizWords.attempts, { count: quiz.maxAttempts }) }] : []),
    ...(drawn > 0
      ? [{ icon: Shuffle, label: t(drawn === quiz.questionCount ? text.allDrawn : text.drawn, { drawn }) }]
      : []),
  ];
  return (
    <Stack direction="row" sx={{ flexWrap: 'wrap', columnGap: 2, rowGap: 0.5 }}>
      {facts.map(({ icon: Icon, label }) => (
        <Typography
          key={label}
          variant="body2"
          color="textSecondary"
          sx={{ display: 'flex', alignItems: 'center', gap: 0.75 }}
        >
          <Icon size={16} />
          {label}
        </Typography>
      ))}
    </Stack>
  );
}
