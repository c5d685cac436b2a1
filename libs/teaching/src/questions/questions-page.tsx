import { useListTeacherQuestionsQuery, type LessonQuestionResponse } from '@mirqat/api-client';
import { useCurrentUser, useSite } from '@mirqat/app-shell';
import { LessonLine, LinkedQuestion, QuestionThread } from '@mirqat/classroom';
import { TaughtCourseFilter } from '@mirqat/courses';
import { definePhrases } from '@mirqat/domain';
import {
  EmptyState,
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
import type { ReactNode } from 'react';

const text = definePhrases('teacherQuestions', {
  title: { ar: 'أسئلة الطلاب', en: 'Students’ questions' },
  one: { ar: 'سؤال طالب', en: 'A student’s question' },
  unanswered: { ar: 'تنتظر ردّك', en: 'Waiting for you' },
  answered: { ar: 'أجبت عنها', en: 'Answered' },
  noneUnanswered: { ar: 'لا أسئلة تنتظر ردّك', en: 'No question is waiting for you' },
  noneAnswered: { ar: 'لم تجب عن أسئلة بعد', en: 'You have not answered any yet' },
  hint: {
    ar: 'يسأل الطلاب تحت كل درس، ويرى ردّك كل من يشاهده.',
    en: 'Students ask under each lesson, and everyone in it sees your reply.',
  },
});

const STATUSES = ['unanswered', 'answered'] as const;

function QuestionCard({ question, linkedId }: { question: LessonQuestionResponse; linkedId?: number }): ReactNode {
  const { id, course, lesson } = question;
  const inClassroom = `${useSite().storefrontUrl}/course/${course.id}/content?lesson=${lesson.id}&pane=questions&post=${id}`;
  // An admin's powers stop at the console, so the classroom would refuse them.
  const isAdmin = useCurrentUser().user?.role === 'admin';
  return (
    <Paper component="article" sx={{ p: PANEL_PADDING }}>
      <LessonLine
        course={course}
        lesson={lesson}
        to={isAdmin ? `/teacher/courses/${course.id}/preview?lesson=${lesson.id}` : inClassroom}
      />
      <QuestionThread question={question} startsReplying={!question.isAnswered} linkedId={linkedId} />
    </Paper>
  );
}

function Questions({ status }: { status: (typeof STATUSES)[number] }): ReactNode {
  const { t } = useLocale();
  const url = useUrlState();
  const questions = useListTeacherQuestionsQuery({
    status,
    courseId: url.integer('course'),
    page: url.page,
    limit: LIST_PAGE_SIZE,
  });
  const none = t(status === 'answered' ? text.noneAnswered : text.noneUnanswered);
  return (
    <QueryView query={questions} empty={<EmptyState title={none} description={t(text.hint)} />}>
      {({ items, total }) => (
        <Stack spacing={2}>
          {items.map((question) => (
            <QuestionCard key={question.id} question={question} />
          ))}
          <Pager total={total} pageSize={LIST_PAGE_SIZE} />
        </Stack>
      )}
    </QueryView>
  );
}

export function Component(): ReactNode {
  const { t } = useLocale();
  const postId = useUrlState().integer('post');
  if (postId)
    return (
      <Box sx={{ maxWidth: 860 }}>
        <PageHeading back={{ to: '/teacher/questions', label: t(text.title) }} title={t(text.one)} />
        <LinkedQuestion postId={postId}>
          {(question) => <QuestionCard question={question} linkedId={postId} />}
        </LinkedQuestion>
      </Box>
    );
  return (
    <Box sx={{ maxWidth: 860 }}>
      <PageHeading title={t(text.title)} actions={<TaughtCourseFilter />} />
      <UrlTabs
        label={t(text.title)}
        tabs={STATUSES.map((value) => ({ value, label: t(text[value]), content: <Questions status={value} /> }))}
      />
    </Box>
  );
}
