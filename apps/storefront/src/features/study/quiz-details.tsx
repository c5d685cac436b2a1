import type { QuizResponse } from '@mirqat/api-client';
import { attemptPath, QuizFacts, quizWords, SectionList, StartQuizButton } from '@mirqat/classroom';
import { LinkButton, useLocale, UserParagraphs } from '@mirqat/ui-rtl';
import { Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { quizListText as text } from './classroom-text';

interface Props {
  quiz: QuizResponse;
  /** Why it cannot be started yet. */
  lock?: ReactNode;
}

/** A quiz's facts, the student's standing in it, and its buttons, as the rows of a column. */
export function QuizDetails({ quiz, lock }: Props): ReactNode {
  const { t, format } = useLocale();
  const { bestScore, lastAttemptId, openAttemptId, submittedAttemptIds, attemptsUsed } = quiz.standing;
  const isDecided = quiz.standing.hasPassed || quiz.standing.awaitsMarking || openAttemptId !== null;
  const isStuck = quiz.isPublished && !isDecided && attemptsUsed >= (quiz.maxAttempts ?? Infinity);
  return (
    <>
      {quiz.description && <UserParagraphs color="textSecondary">{quiz.description}</UserParagraphs>}
      <QuizFacts quiz={quiz} />
      <SectionList sections={quiz.sections} />
      {bestScore !== null && (
        <Typography variant="subtitle1">{t(text.best, { score: format.percent(bestScore) })}</Typography>
      )}
      {isStuck && <Typography color="textSecondary">{t(text.noAttemptsLeft)}</Typography>}
      {lock && <Typography color="textSecondary">{lock}</Typography>}
      <Stack direction="row" sx={{ pt: 0.5, flexWrap: 'wrap', gap: 1, '&:empty': { display: 'none' } }}>
        {(!lock || openAttemptId !== null) && <StartQuizButton quiz={quiz} />}
        {lastAttemptId !== null && openAttemptId === null && (
          <LinkButton to={attemptPath(lastAttemptId)}>{t(text.review)}</LinkButton>
        )}
      </Stack>
      {openAttemptId === null && submittedAttemptIds.length > 1 && (
        <Stack role="group" aria-label={t(text.earlier)} direction="row" sx={{ flexWrap: 'wrap', gap: 0.5 }}>
          {submittedAttemptIds.slice(0, -1).map((id, index) => (
            <LinkButton key={id} size="small" to={attemptPath(id)}>
              {t(quizWords.attemptNumber, { number: index + 1 })}
            </LinkButton>
          ))}
        </Stack>
      )}
    </>
  );
}
