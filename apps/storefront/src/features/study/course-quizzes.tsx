import { useListCourseQuizzesQuery, type PathResponse, type QuizResponse } from '@mirqat/api-client';
import { quizWords } from '@mirqat/classroom';
import { MAX_PAGE_SIZE, type Phrase } from '@mirqat/domain';
import {
  AutoGrid,
  EmptyState,
  LIST_PAGE_SIZE,
  Pager,
  QueryView,
  StatusChip,
  useLocale,
  UserText,
  useUrlState,
  type Tone,
} from '@mirqat/ui-rtl';
import { Paper, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { quizListText as text } from './classroom-text';
import { ItemLock } from './path/item-facts';
import { lockedItem } from './path/steps';
import { QuizDetails } from './quiz-details';

function stageOf({ standing, isPublished, deletedAt }: QuizResponse, isLocked: boolean): [Phrase, Tone] {
  if (standing.openAttemptId !== null) return [quizWords.open, 'warning'];
  if (standing.hasPassed) return [quizWords.passed, 'success'];
  if (standing.awaitsMarking) return [quizWords.marking, 'warning'];
  if (isLocked) return [text.locked, 'neutral'];
  if (!isPublished && !deletedAt) return [text.unavailable, 'neutral'];
  return standing.attemptsUsed > 0 ? [quizWords.failed, 'error'] : [text.available, 'neutral'];
}

function QuizCard({ quiz, path }: { quiz: QuizResponse; path: PathResponse }): ReactNode {
  const { t } = useLocale();
  const locked = lockedItem(path, 'quiz', quiz.id);
  const [stage, tone] = stageOf(quiz, locked !== undefined);
  return (
    <Paper component="article" sx={{ display: 'flex', flexDirection: 'column', gap: 1.5, p: 2 }}>
      <Stack direction="row" sx={{ alignItems: 'start', justifyContent: 'space-between', gap: 2 }}>
        <Typography variant="h3" component="h2" sx={{ minWidth: 0 }}>
          <UserText>{quiz.title}</UserText>
        </Typography>
        <StatusChip tone={tone}>{t(stage)}</StatusChip>
      </Stack>
      <QuizDetails quiz={quiz} lock={locked && <ItemLock item={locked} path={path} />} />
    </Paper>
  );
}

function QuizCards({ quizzes, path }: { quizzes: QuizResponse[]; path: PathResponse }): ReactNode {
  return (
    <AutoGrid minWidth={420}>
      {quizzes.map((quiz) => (
        <QuizCard key={quiz.id} quiz={quiz} path={path} />
      ))}
    </AutoGrid>
  );
}

export function CourseQuizzes({ courseId, path }: { courseId: number; path: PathResponse }): ReactNode {
  const { t } = useLocale();
  const quizzes = useListCourseQuizzesQuery({ id: courseId, page: useUrlState().page, limit: LIST_PAGE_SIZE });
  const deleted = useListCourseQuizzesQuery({ id: courseId, deleted: true, limit: MAX_PAGE_SIZE }).currentData?.items;
  return (
    <>
      <QueryView query={quizzes} empty={<EmptyState title={t(text.none)} description={t(text.noneHint)} />}>
        {({ items, total }) => (
          <>
            <QuizCards quizzes={items} path={path} />
            <Pager total={total} pageSize={LIST_PAGE_SIZE} />
          </>
        )}
      </QueryView>
      {deleted && deleted.length > 0 && (
        <>
          <Typography variant="h3" component="h2" sx={{ mt: 3, mb: 1.5 }}>
            {t(text.deleted)}
          </Typography>
          <QuizCards quizzes={deleted} path={path} />
        </>
      )}
    </>
  );
}
