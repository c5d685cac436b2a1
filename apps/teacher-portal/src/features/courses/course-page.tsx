import { useDeleteCourseMutation, type ManagedCourseResponse } from '@mirqat/api-client';
import { courseFacts, priceLabel } from '@mirqat/app-shell';
import {
  ConfirmDialog,
  CourseCover,
  FactList,
  LinkButton,
  PageHeading,
  Panel,
  useLocale,
  useToasts,
  WithSidebar,
  words,
} from '@mirqat/ui-rtl';
import { Button } from '@mui/material';
import { Pencil } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { LessonList } from './lesson-list';
import { PublishingPanel } from './publishing-panel';
import { text } from './text';
import { coursePath, WithCourse } from './with-course';

function DeleteCourse({ course }: { course: ManagedCourseResponse }): ReactNode {
  const { t } = useLocale();
  const [toasts, navigate] = [useToasts(), useNavigate()];
  const [deleteCourse] = useDeleteCourseMutation();
  const [isAsking, setIsAsking] = useState(false);
  async function remove(): Promise<void> {
    await deleteCourse({ id: course.id }).unwrap();
    toasts.success(t(text.deleted));
    await navigate('/teacher/courses', { replace: true });
  }
  return (
    <>
      <Button color="error" onClick={() => setIsAsking(true)}>
        {t(text.deleteCourse)}
      </Button>
      {isAsking && (
        <ConfirmDialog
          title={t(text.deleteCourse)}
          consequence={t(course.approvedAt ? text.deleteSold : text.deleteDraft)}
          confirmLabel={t(words.delete)}
          isDestructive
          onConfirm={remove}
          onClose={() => setIsAsking(false)}
        />
      )}
    </>
  );
}

function CourseOverview({ course }: { course: ManagedCourseResponse }): ReactNode {
  const locale = useLocale();
  const { t, pick } = locale;
  const edit = (
    <LinkButton to={`${coursePath(course.id)}/edit`} variant="outlined" startIcon={<Pencil size={16} />}>
      {t(text.editTitle)}
    </LinkButton>
  );
  const sidebar = (
    <>
      <PublishingPanel course={course} />
      <Panel title={t(text.facts)}>
        <CourseCover url={course.thumbnailUrl} sx={{ mb: 2, borderRadius: 1 }} />
        <FactList
          facts={[{ label: t(text.price), value: priceLabel(course, locale) }, ...courseFacts(course, locale)]}
        />
      </Panel>
      <DeleteCourse course={course} />
    </>
  );
  return (
    <>
      <PageHeading
        back={{ to: '/teacher/courses', label: t(text.title) }}
        title={pick(course.titleAr, course.title)}
        actions={edit}
      />
      <WithSidebar sidebar={sidebar}>
        <LessonList courseId={course.id} />
      </WithSidebar>
    </>
  );
}

export function Component(): ReactNode {
  return <WithCourse>{(course) => <CourseOverview key={course.id} course={course} />}</WithCourse>;
}
