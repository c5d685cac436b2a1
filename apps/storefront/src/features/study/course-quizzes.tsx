import { useListCourseQuizzesQuery, type QuizResponse } from '@mirqat/api-client';
import { attemptPath, QuizFacts, quizWords, StartQuizButton } from '@mirqat/classroom';
import type { Phrase } from '@mirqat/domain';
import {
  AutoGrid,
  EmptyState,
  LinkButton,
  LIST_PAGE_SIZE,
  Pager,
  PANEL_PADDING,
  QueryView,
  StatusChip,
  useLocale,
  UserParagraphs,
  UserText,
  useUrlState,
  type Tone,
} from '@mirqat/ui-rtl';
import { Paper, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { quizListText as text } from './classroom-text';

function stageOf({ standing, isPublished }: QuizResponse): [Phrase, Tone] {
  if (standing.openAttemptId !== null) return [quizWords.open, 'warning'];
  if (standing.hasPassed) return [quizWords.passed, 'success'];
  if (standing.awaitsMarking) return [quizWords.marking, 'warning'];
  if (!isPublished) return [text.unavailable, 'neutral'];
  return standing.attemptsUsed > 0 ? [quizWords.failed, 'error'] : [text.available, 'neutral'];
}

function QuizCard({ quiz }: { quiz: QuizResponse }): ReactNode {
  const { t, format } = useLocale();
  const [stage, tone] = stageOf(quiz);
  const { bestScore, lastAttemptId, openAttemptId } = quiz.standing;
  return (
    <Paper component="article" sx={{ display: 'flex', flexDirection: 'column', gap: 1.5, p: PANEL_PADDING }}>
      <Stack direction="row" sx={{ alignItems: 'start', justifyContent: 'space-between', gap: 2 }}>
        <Typography variant="h3" component="h2" sx={{ minWidth: 0 }}>
          <UserText>{quiz.title}</UserText>
        </Typography>
        <StatusChip tone={tone}>{t(stage)}</StatusChip>
      </Stack>
      {quiz.description && <UserParagraphs color="textSecondary">{quiz.description}</UserParagraphs>}
      <QuizFacts quiz={quiz} />
      {bestScore !== null && (
        <Typography variant="subtitle1">{t(text.best, { score: format.percent(bestScore) })}</Typography>
      )}
      <Stack direction="row" sx={{ mt: 'auto', pt: 0.5, flexWrap: 'wrap', gap: 1, '&:empty': { display: 'none' } }}>
        <StartQuizButton quiz={quiz} />
        {lastAttemptId !== null && openAttemptId === null && (
          <LinkButton to={attemptPath(lastAttemptId)}>{t(text.review)}</LinkButton>
        )}
      </Stack>
    </Paper>
  );
}

export function CourseQuizzes({ courseId }: { courseId: number }): ReactNode {
  const { t } = useLocale();
  const quizzes = useListCourseQuizzesQuery({ id: courseId, page: useUrlState().page, limit: LIST_PAGE_SIZE });
  return (
    <QueryView query={quizzes} empty={<EmptyState title={t(text.none)} description={t(text.noneHint)} />}>
      {({ items, total }) => (
        <>
          <AutoGrid minWidth={420}>
            {items.map((quiz) => (
              <QuizCard key={quiz.id} quiz={quiz} />
            ))}
          </AutoGrid>
          <Pager total={total} pageSize={LIST_PAGE_SIZE} />
        </>
      )}
    </QueryView>
  );
}
