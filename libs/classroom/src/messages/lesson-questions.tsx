import { useAskQuestionMutation, useListLessonQuestionsQuery } from '@mirqat/api-client';
import { postFields } from '@mirqat/domain';
import { QueryView, useComposer, useLocale, useToasts, useUrlState } from '@mirqat/ui-rtl';
import { Box, Button, Stack, Typography } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { LessonLine } from '../lessons/lesson-line';
import { LinkedQuestion, useLinkedQuestionId } from './linked-question';
import { PostForm } from './post-form';
import { QuestionThread } from './question-thread';
import { questionText as text } from './text';

const PAGE_SIZE = 10;

const ROW = { pt: 2, borderTop: 1, borderColor: 'divider' };

/** One page of questions, and the button that brings the next. `omitted` already stands above them. */
function Questions({ id, page, omitted }: { id: number; page: number; omitted?: number }): ReactNode {
  const { t } = useLocale();
  const [showsMore, setShowsMore] = useState(false);
  return (
    <QueryView
      query={useListLessonQuestionsQuery({ id, page, limit: PAGE_SIZE })}
      empty={page === 1 && <Typography color="textSecondary">{t(text.none)}</Typography>}
    >
      {({ items, total }) => (
        <>
          {items
            .filter((question) => question.id !== omitted)
            .map((question) => (
              <Box key={question.id} sx={ROW}>
                <QuestionThread question={question} />
              </Box>
            ))}
          {showsMore && <Questions id={id} page={page + 1} omitted={omitted} />}
          {!showsMore && total > page * PAGE_SIZE && <Button onClick={() => setShowsMore(true)}>{t(text.more)}</Button>}
        </>
      )}
    </QueryView>
  );
}

export function LessonQuestions({ lessonId: id }: { lessonId: number }): ReactNode {
  const { t } = useLocale();
  const toasts = useToasts();
  const [ask] = useAskQuestionMutation();
  const postId = useUrlState().integer('post');
  const linkedQuestionId = useLinkedQuestionId(postId);
  const form = useComposer({
    unsentKey: `question.${id}`,
    defaultValues: { content: '' },
    async submit({ content }) {
      await ask({ id, askQuestionRequest: { content, format: 'markdown' } }).unwrap();
      toasts.success(t(text.asked));
    },
  });
  return (
    <Stack spacing={1.5}>
      <PostForm
        form={form}
        field={postFields.question}
        invitation={t(text.startQuestion)}
        submitLabel={t(text.ask)}
        hint={t(text.hint)}
      />
      {postId && (
        <LinkedQuestion postId={postId}>
          {(question) => (
            <Box sx={ROW}>
              {/* Its lesson has been hidden or deleted since, so another one is open. */}
              {question.lesson.id !== id && (
                <LessonLine course={question.course} lesson={question.lesson} to={`?lesson=${question.lesson.id}`} />
              )}
              <QuestionThread question={question} linkedId={postId} />
            </Box>
          )}
        </LinkedQuestion>
      )}
      <Questions id={id} page={1} omitted={linkedQuestionId} />
    </Stack>
  );
}
