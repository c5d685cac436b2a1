import { useGetQuizQuery } from '@mirqat/api-client';
import {
  EmptyState,
  PageHeading,
  Panel,
  QueryView,
  StatusChip,
  useIdParam,
  useLocale,
  UserParagraphs,
  UserText,
  words,
} from '@mirqat/ui-rtl';
import { Box, Button, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { AnswerKey } from './keys/answer-key';
import { QuestionCard } from './question-card';
import { QuizFacts } from './quiz-facts';
import { quizWords, text } from './text';

/** The page of a quiz's preview. `exitTo` is where closing leads when the browser will not close the tab. */
export function QuizPreview({ exitTo }: { exitTo: (courseId?: number) => string }): ReactNode {
  const { t, pick } = useLocale();
  const navigate = useNavigate();
  const query = useGetQuizQuery({ id: useIdParam() });

  function leave(): void {
    // Only a tab that was opened for the preview has nothing behind it.
    if (history.length === 1) window.close();
    void navigate(exitTo(query.currentData?.courseId));
  }

  const close = (
    <Button variant="outlined" onClick={leave}>
      {t(words.close)}
    </Button>
  );
  const notFound = <EmptyState isPage title={t(quizWords.notFound)} action={close} />;
  return (
    <QueryView query={query} isPage refusals={{ 403: notFound, 404: notFound }}>
      {(quiz) => (
        <Box sx={{ maxWidth: 800, mx: 'auto' }}>
          <PageHeading title={quiz.title} subtitle={t(text.preview)} actions={close} />
          <Stack spacing={2}>
            <Panel>
              <Stack spacing={1}>
                <Stack direction="row" sx={{ alignItems: 'center', justifyContent: 'space-between', gap: 2 }}>
                  <Typography variant="subtitle1">
                    <UserText>{pick(quiz.course.titleAr, quiz.course.title)}</UserText>
                  </Typography>
                  <StatusChip tone={quiz.isPublished ? 'success' : 'neutral'}>
                    {t(quiz.isPublished ? text.published : text.draft)}
                  </StatusChip>
                </Stack>
                {quiz.description && <UserParagraphs color="textSecondary">{quiz.description}</UserParagraphs>}
                <QuizFacts quiz={quiz} />
              </Stack>
            </Panel>
            {'attempts' in quiz ? (
              quiz.questions.map((question, index) => (
                <QuestionCard key={question.id} number={index + 1} question={question}>
                  <AnswerKey question={question} />
                </QuestionCard>
              ))
            ) : (
              <EmptyState title={t(text.hiddenQuestions)} />
            )}
          </Stack>
        </Box>
      )}
    </QueryView>
  );
}
