import { useAskQuestionMutation, useListLessonQuestionsQuery } from '@mirqat/api-client';
import { postFields } from '@mirqat/domain';
import { Form, FormError, QueryView, SubmitButton, TextInput, useApiForm, useLocale, useToasts } from '@mirqat/ui-rtl';
import { Box, Button, Stack, Typography } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { QuestionThread } from './question-thread';
import { questionText as text } from './text';

const PAGE_SIZE = 10;

/** One page of questions, and the button that brings the next. */
function Questions({ id, page }: { id: number; page: number }): ReactNode {
  const { t } = useLocale();
  const [showsMore, setShowsMore] = useState(false);
  return (
    <QueryView
      query={useListLessonQuestionsQuery({ id, page, limit: PAGE_SIZE })}
      empty={page === 1 && <Typography color="textSecondary">{t(text.none)}</Typography>}
    >
      {({ items, total }) => (
        <>
          {items.map((question) => (
            <Box key={question.id} sx={{ pt: 2, borderTop: 1, borderColor: 'divider' }}>
              <QuestionThread question={question} />
            </Box>
          ))}
          {showsMore && <Questions id={id} page={page + 1} />}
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
  const form = useApiForm({
    draftKey: `question.${id}`,
    defaultValues: { content: '' },
    clearsOnSuccess: true,
    async submit(askQuestionRequest) {
      await ask({ id, askQuestionRequest }).unwrap();
      toasts.success(t(text.asked));
    },
  });
  return (
    <Stack spacing={1.5}>
      <Form form={form}>
        <TextInput control={form.control} name="content" field={postFields.question} rows={2} hint={t(text.hint)} />
        <FormError form={form} />
        <SubmitButton form={form} variant="outlined" sx={{ alignSelf: 'end', mt: -1.5 }}>
          {t(text.ask)}
        </SubmitButton>
      </Form>
      <Questions id={id} page={1} />
    </Stack>
  );
}
