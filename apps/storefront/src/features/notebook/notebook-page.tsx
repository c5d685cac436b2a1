import { useListMyNotesQuery, useListMyQuestionsQuery, type LessonQuestionResponse } from '@mirqat/api-client';
import { LessonLine, LinkedQuestion, Note, QuestionThread, useLinkedQuestionId } from '@mirqat/classroom';
import { useShelf } from '@mirqat/courses';
import {
  EmptyState,
  LinkButton,
  LIST_PAGE_SIZE,
  PageHeading,
  Pager,
  PANEL_PADDING,
  QueryView,
  UrlTabs,
  useLocale,
  useUrlState,
} from '@mirqat/ui-rtl';
import { Box, Paper, Stack } from '@mui/material';
import type { ComponentProps, ReactNode } from 'react';
import { text } from './text';

interface EntryProps {
  under: Omit<ComponentProps<typeof LessonLine>, 'to'>;
  pane: 'notes' | 'questions';
  children: ReactNode;
}

function Entry({ under: { course, lesson }, pane, children }: EntryProps): ReactNode {
  return (
    <Paper component="article" sx={{ p: PANEL_PADDING }}>
      <LessonLine
        course={course}
        lesson={lesson}
        to={`/course/${course.id}/content?lesson=${lesson.id}&pane=${pane}`}
      />
      {children}
    </Paper>
  );
}

function Nothing({ title }: { title: string }): ReactNode {
  const { t } = useLocale();
  const myCourses = (
    <LinkButton to="/student/courses" variant="contained">
      {t(text.myCourses)}
    </LinkButton>
  );
  return <EmptyState title={title} description={t(text.hint)} action={myCourses} />;
}

function Notes(): ReactNode {
  const { t } = useLocale();
  const notes = useListMyNotesQuery({ page: useUrlState().page, limit: LIST_PAGE_SIZE });
  return (
    <QueryView query={notes} empty={<Nothing title={t(text.noNotes)} />}>
      {({ items, total }) => (
        <Stack spacing={2}>
          {items.map((note) => (
            <Entry key={note.id} under={note} pane="notes">
              <Note note={note} />
            </Entry>
          ))}
          <Pager total={total} pageSize={LIST_PAGE_SIZE} />
        </Stack>
      )}
    </QueryView>
  );
}

function Question({ question, linkedId }: { question: LessonQuestionResponse; linkedId?: number }): ReactNode {
  const canReply = useShelf().enrolledIds.includes(question.course.id) || question.canModerate;
  return (
    <Entry under={question} pane="questions">
      <QuestionThread question={question} canReply={canReply} linkedId={linkedId} />
    </Entry>
  );
}

function Questions(): ReactNode {
  const { t } = useLocale();
  const url = useUrlState();
  const postId = url.integer('post');
  const linkedQuestionId = useLinkedQuestionId(postId);
  const questions = useListMyQuestionsQuery({ page: url.page, limit: LIST_PAGE_SIZE });
  return (
    <QueryView query={questions} empty={<Nothing title={t(text.noQuestions)} />}>
      {({ items, total }) => (
        <Stack spacing={2}>
          {postId && (
            <LinkedQuestion postId={postId}>
              {(question) => <Question question={question} linkedId={postId} />}
            </LinkedQuestion>
          )}
          {items
            .filter(({ id }) => id !== linkedQuestionId)
            .map((question) => (
              <Question key={question.id} question={question} />
            ))}
          <Pager total={total} pageSize={LIST_PAGE_SIZE} />
        </Stack>
      )}
    </QueryView>
  );
}

/** What a student wrote under lessons, which stays here whatever becomes of them. */
export function Component(): ReactNode {
  const { t } = useLocale();
  const tabs = [
    { value: 'notes', label: t(text.notes), content: <Notes /> },
    { value: 'questions', label: t(text.questions), content: <Questions /> },
  ];
  return (
    <Box sx={{ maxWidth: 860, mx: 'auto' }}>
      <PageHeading title={t(text.title)} />
      <UrlTabs label={t(text.title)} tabs={tabs} resets={['post']} />
    </Box>
  );
}
