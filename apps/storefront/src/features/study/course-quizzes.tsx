import { useListCourseQuizzesQuery, type QuizResponse } from '@mirqat/api-client';
import { attemptPath, QuizFacts, quizWords, SectionList, StartQuizButton } from '@mirqat/classroom';
import { MAX_PAGE_SIZE, type Phrase } from '@mirqat/domain';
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

function stageOf({ standing, isPublished, deletedAt }: QuizResponse): [Phrase, Tone] {
  if (standing.openAttemptId !== null) return [quizWords.open, 'warning'];
  if (standing.hasPassed) return [quizWords.passed, 'success'];
  if (standing.awaitsMarking) return [quizWords.marking, 'warning'];
  if (!isPublished && !deletedAt) return [text.unavailable, 'neutral'];
  return standing.attemptsUsed > 0 ? [quizWords.failed, 'error'] : [text.available, 'neutral'];
}

function QuizCard({ quiz }: { quiz: QuizResponse }): ReactNode {
  const { t, format } = useLocale();
  const [stage, tone] = stageOf(quiz);
  const { bestScore, lastAttemptId, openAttemptId, submittedAttemptIds } = quiz.standing;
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
      <SectionList sections={quiz.sections} />
      {bestScore !== null && (
        <Typography variant="subtitle1">{t(text.best, { score: format.percent(bestScore) })}</Typography>
      )}
      <Stack direction="row" sx={{ mt: 'auto', pt: 0.5, flexWrap: 'wrap', gap: 1, '&:empty': { display: 'none' } }}>
        <StartQuizButton quiz={quiz} />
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
    </Paper>
  );
}

function QuizCards({ quizzes }: { quizzes: QuizResponse[] }): ReactNode {
  return (
    <AutoGrid minWidth={420}>
      {quizzes.map((quiz) => (
        <QuizCard key={quiz.id} quiz={quiz} />
      ))}
    </AutoGrid>
  );
}

export function CourseQuizzes({ courseId }: { courseId: number }): ReactNode {
  const { t } = useLocale();
  const quizzes = useListCourseQuizzesQuery({ id: courseId, page: useUrlState().page, limit: LIST_PAGE_SIZE });
  const deleted = useListCourseQuizzesQuery({ id: courseId, deleted: true, limit: MAX_PAGE_SIZE }).currentData?.items;
  return (
    <>
      <QueryView query={quizzes} empty={<EmptyState title={t(text.none)} description={t(text.noneHint)} />}>
        {({ items, total }) => (
          <>
            <QuizCards quizzes={items} />
            <Pager total={total} pageSize={LIST_PAGE_SIZE} />
          </>
        )}
      </QueryView>
      {deleted && deleted.length > 0 && (
        <>
          <Typography variant="h2" sx={{ mt: 4, mb: 2 }}>
            {t(text.deleted)}
          </Typography>
          <QuizCards quizzes={deleted} />
        </>
      )}
    </>
  );
}
