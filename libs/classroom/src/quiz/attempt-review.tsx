import type { AttemptQuestionResponse, AttemptResponse, AttemptSummaryResponse } from '@mirqat/api-client';
import { FactList, Ltr, Panel, StatusChip, useLocale, type Tone } from '@mirqat/ui-rtl';
import { Box, CircularProgress, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { AnswerKey, toneOfMark } from './keys/answer-key';
import { QuestionCard } from './question-card';
import { quizWords, text } from './text';

const toneOf = ({ passed }: AttemptSummaryResponse): Exclude<Tone, 'neutral'> =>
  passed === null ? 'warning' : passed ? 'success' : 'error';

export function AttemptStatusChip({ attempt }: { attempt: AttemptSummaryResponse }): ReactNode {
  const { t } = useLocale();
  const { status, passed } = attempt;
  const name = status === 'graded' ? (passed ? 'passed' : 'failed') : status;
  return <StatusChip tone={status === 'open' ? 'neutral' : toneOf(attempt)}>{t(quizWords[name])}</StatusChip>;
}

function ScoreRing({ score, tone }: { score: number; tone: Exclude<Tone, 'neutral'> }): ReactNode {
  const { format } = useLocale();
  const ring = { variant: 'determinate', size: 128, thickness: 3.5, 'aria-hidden': true } as const;
  return (
    <Box sx={{ display: 'grid', placeItems: 'center', '& > *': { gridArea: '1 / 1' } }}>
      <CircularProgress {...ring} value={100} sx={{ color: 'wash.neutral' }} />
      <CircularProgress {...ring} value={score} color={tone} />
      <Typography sx={{ fontSize: '1.625rem', fontWeight: 700 }}>{format.percent(score)}</Typography>
    </Box>
  );
}

/** A submitted attempt's score and facts. Its children are what can be done next. */
export function AttemptResult({ attempt, children }: { attempt: AttemptResponse; children?: ReactNode }): ReactNode {
  const { t, format } = useLocale();
  const { score, earnedPoints, totalPoints, startedAt, submittedAt } = attempt;
  if (score === null || earnedPoints === null || submittedAt === null) return null;
  return (
    <Panel title={t(text.result)} action={<AttemptStatusChip attempt={attempt} />}>
      <Stack spacing={2}>
        <ScoreRing score={score} tone={toneOf(attempt)} />
        {attempt.status === 'marking' && (
          <Typography variant="body2" color="textSecondary" sx={{ textAlign: 'center' }}>
            {t(text.provisional)}
          </Typography>
        )}
        <FactList
          facts={[
            {
              label: t(text.earned),
              value: t(quizWords.outOf, { earned: format.points(earnedPoints), total: totalPoints }),
            },
            { label: t(text.passingScore), value: format.percent(attempt.passingScore) },
            {
              label: t(text.timeTaken),
              value: <Ltr>{format.clock((Date.parse(submittedAt) - Date.parse(startedAt)) / 1000)}</Ltr>,
            },
            { label: t(text.submitted), value: format.dateTime(submittedAt) },
          ]}
        />
        {children}
      </Stack>
    </Panel>
  );
}

interface Props {
  question: AttemptQuestionResponse;
  isPassageFolded?: boolean;
  children?: ReactNode;
}

const NO_KEY = { correctAnswer: null, acceptedAnswers: [], tolerance: null, explanation: null };

/** One question of a submitted attempt: what was answered and, as far as its review tells, what was right and earned. */
export function QuestionReview({ question, isPassageFolded, children }: Props): ReactNode {
  const { t, format } = useLocale();
  const { review, answer, points, number } = question;
  const card = { number, question, isPassageFolded };
  if (!review) {
    return (
      <QuestionCard {...card}>
        <AnswerKey question={{ ...question, ...NO_KEY }} given={{ answer, tone: 'neutral', feedback: null }} />
        {children}
      </QuestionCard>
    );
  }
  const earned = review.earnedPoints;
  const tone = toneOfMark(earned, points);
  const badge = (
    <StatusChip tone={tone}>
      {earned === null ? t(quizWords.marking) : t(quizWords.outOf, { earned: format.points(earned), total: points })}
    </StatusChip>
  );
  return (
    <QuestionCard {...card} badge={badge}>
      <AnswerKey question={{ ...question, ...review }} given={{ answer, tone, feedback: review.feedback }} />
      {review.isMarkedByTeacher && (question.type !== 'essay' || answer === null) && (
        <Typography variant="body2" color="textSecondary">
          {t(text.markedByTeacher)}
        </Typography>
      )}
      {children}
    </QuestionCard>
  );
}

/** The result leads on a phone, and stays beside the questions on a wide screen. */
export function ReviewLayout({ result, children }: { result: ReactNode; children: ReactNode }): ReactNode {
  return (
    <Box
      sx={{
        display: 'grid',
        gap: 3,
        alignItems: 'start',
        gridTemplateColumns: { xs: 'minmax(0, 1fr)', md: '320px minmax(0, 1fr)' },
      }}
    >
      <Box sx={{ position: { md: 'sticky' }, top: 88 }}>{result}</Box>
      <Stack spacing={2}>{children}</Stack>
    </Box>
  );
}
