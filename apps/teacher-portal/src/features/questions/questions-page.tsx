import { useListTeacherQuestionsQuery } from '@mirqat/api-client';
import { TaughtCourseFilter, useSite } from '@mirqat/app-shell';
import { LessonLine, QuestionThread } from '@mirqat/classroom';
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

function Questions({ status }: { status: (typeof STATUSES)[number] }): ReactNode {
  const { t } = useLocale();
  const [url, { storefrontUrl }] = [useUrlState(), useSite()];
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
            <Paper key={question.id} component="article" sx={{ p: PANEL_PADDING }}>
              <LessonLine
                course={question.course}
                lesson={question.lesson}
                to={`${storefrontUrl}/course/${question.course.id}/content?lesson=${question.lesson.id}&pane=questions`}
              />
              <QuestionThread question={question} startsReplying={!question.isAnswered} />
            </Paper>
          ))}
          <Pager total={total} pageSize={LIST_PAGE_SIZE} />
        </Stack>
      )}
    </QueryView>
  );
}

export function Component(): ReactNode {
  const { t } = useLocale();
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
