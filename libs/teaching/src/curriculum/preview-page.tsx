import { useGetCurriculumQuery, type TaughtCourseResponse } from '@mirqat/api-client';
import { useSite } from '@mirqat/app-shell';
import { Curriculum, LessonView } from '@mirqat/classroom';
import {
  EmptyState,
  isolate,
  LinkButton,
  PageHeading,
  Panel,
  QueryView,
  useLocale,
  useUrlState,
  WithSidebar,
} from '@mirqat/ui-rtl';
import { Button } from '@mui/material';
import { ExternalLink } from 'lucide-react';
import type { ReactNode } from 'react';
import { coursePath, WithCourse } from '../courses/with-course';
import { text as lessonText } from '../lessons/text';
import { text } from './text';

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
          const lessons = curriculum.lessons.filter((lesson) => lesson.isPublished);
          const current = lessons.find((lesson) => lesson.id === url.integer('lesson')) ?? lessons[0];
          if (!current) return <EmptyState title={t(lessonText.none)} action={add} />;
          const sidebar = (
            <Panel title={t(lessonText.title)} isFlush>
              <Curriculum lessons={lessons} currentId={current.id} onSelect={(lesson) => url.update({ lesson })} />
            </Panel>
          );
          return (
            <WithSidebar sidebar={sidebar}>
              <LessonView lessonId={current.id} tracksProgress={false} />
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
