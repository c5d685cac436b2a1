import { useGetQuizQuery, type ManagedQuizResponse } from '@mirqat/api-client';
import { difficultyNames } from '@mirqat/domain';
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
import { Fragment, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { AnswerKey } from './keys/answer-key';
import { QuestionCard, repeatsPassage } from './question-card';
import { QuizFacts } from './quiz-facts';
import { SectionHeading, SectionList } from './section-list';
import { quizWords, text } from './text';

/** Each section's own questions with their keys, and then what it draws. */
function Contents({ quiz }: { quiz: ManagedQuizResponse }): ReactNode {
  const { t } = useLocale();
  const { sections } = quiz;
  return Array.from({ length: Math.max(1, sections.length) }, (_none, index) => {
    const questions = quiz.questions.filter(({ section }) => section === index);
    const draws = quiz.draws.filter(({ section }) => section === index);
    const before = sections.slice(0, index).reduce((total, { questionCount }) => total + questionCount, 0);
    return (
      <Fragment key={index}>
        <SectionHeading section={sections[index]} />
        {questions.map((question, place) => (
          <QuestionCard
            key={question.id}
            number={before + place + 1}
            question={question}
            isPassageFolded={repeatsPassage(questions, place)}
          >
            <AnswerKey question={question} />
          </QuestionCard>
        ))}
        {draws.length > 0 && (
          <Panel>
            <Typography variant="subtitle1">{t(text.draws)}</Typography>
            <Box component="ul" sx={{ m: 0, pl: 2.5 }}>
              {draws.map(({ skill, difficulty, count }, place) => (
                <li key={place}>
                  {t(text.draw, { questions: t(quizWords.questions, { count }), skill })}
                  {difficulty && ` (${t(difficultyNames[difficulty])})`}
                </li>
              ))}
            </Box>
          </Panel>
        )}
      </Fragment>
    );
  });
}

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
                {!('attempts' in quiz) && <SectionList sections={quiz.sections} />}
              </Stack>
            </Panel>
            {'attempts' in quiz ? <Contents quiz={quiz} /> : <EmptyState title={t(text.hiddenQuestions)} />}
          </Stack>
        </Box>
      )}
    </QueryView>
  );
}
