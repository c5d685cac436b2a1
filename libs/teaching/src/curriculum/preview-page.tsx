import { useGetCurriculumQuery, type ManagedItemResponse, type TaughtCourseResponse } from '@mirqat/api-client';
import { useSite } from '@mirqat/app-shell';
import { AssignmentView, Curriculum, LessonView } from '@mirqat/classroom';
import {
  EmptyState,
  isolate,
  LinkButton,
  PageHeading,
  Panel,
  QueryView,
  useLocale,
  useUrlState,
  UserText,
  WithSidebar,
} from '@mirqat/ui-rtl';
import { Button, Stack, Typography } from '@mui/material';
import { ExternalLink } from 'lucide-react';
import type { ReactNode } from 'react';
import { coursePath, WithCourse } from '../courses/with-course';
import { text as lessonText } from '../lessons/text';
import { itemsOf } from './rows';
import { text } from './text';

function PreviewedItem({
  item: { kind, subjectId, title, titleAr, startsAt },
}: {
  item: ManagedItemResponse;
}): ReactNode {
  const { t, pick, format } = useLocale();
  if (kind === 'lesson') return <LessonView lessonId={subjectId} tracksProgress={false} />;
  return (
    <Stack spacing={2}>
      <Typography variant="h2" component="h2">
        <UserText>{pick(titleAr, title)}</UserText>
      </Typography>
      {kind === 'assignment' && <AssignmentView assignmentId={subjectId} />}
      {kind === 'quiz' && (
        <LinkButton to={`/quiz/${subjectId}/preview`} variant="outlined" sx={{ alignSelf: 'start' }}>
          {t(text.previewQuiz)}
        </LinkButton>
      )}
      {startsAt && <Typography>{t(text.previewClass, { time: format.dateTime(startsAt) })}</Typography>}
    </Stack>
  );
}

function Preview({ course: { id, titleAr, title, isPublished, myRole } }: { course: TaughtCourseResponse }): ReactNode {
  const { t, pick } = useLocale();
  const url = useUrlState();
  const { storefrontUrl } = useSite();
  // On the storefront an admin is a visitor like any other.
  const salesPage = (isPublished || myRole !== 'admin') && (
    <Button
      href={`${storefrontUrl}/course/${id}`}
      target="_blank"
      variant="outlined"
      startIcon={<ExternalLink size={16} />}
    >
      {t(text.salesPage)}
    </Button>
  );
  const add = (
    <LinkButton to={`${coursePath(id)}/lessons`} variant="outlined">
      {t(text.title)}
    </LinkButton>
  );
  return (
    <>
      <PageHeading
        back={{ to: coursePath(id), label: isolate(pick(titleAr, title)) }}
        title={t(text.previewTitle)}
        subtitle={t(text.previewNote)}
        actions={salesPage}
      />
      <QueryView query={useGetCurriculumQuery({ id })}>
        {(curriculum) => {
          const items = itemsOf(curriculum)
            .filter((item) => item.isPublished)
            .map((item) => ({
              ...item,
              section: curriculum.sections.find((section) => section.id === item.sectionId) ?? null,
              durationSeconds: item.lesson?.durationSeconds ?? 0,
            }));
          const current =
            items.find((item) => item.id === url.integer('item')) ??
            items.find(({ lesson }) => lesson && lesson.id === url.integer('lesson')) ??
            items[0];
          if (!current) return <EmptyState title={t(lessonText.none)} action={add} />;
          const sidebar = (
            <Panel title={t(text.title)} isFlush>
              <Curriculum lessons={items} currentId={current.id} onSelect={(item) => url.update({ item })} />
            </Panel>
          );
          return (
            <WithSidebar sidebar={sidebar}>
              <PreviewedItem key={current.id} item={current} />
            </WithSidebar>
          );
        }}
      </QueryView>
    </>
  );
}

export function Component(): ReactNode {
  return <WithCourse>{(course) => <Preview key={course.id} course={course} />}</WithCourse>;
}
