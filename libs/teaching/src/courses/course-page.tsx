import type { ManagedCourseResponse } from '@mirqat/api-client';
import { courseFacts, priceLabel } from '@mirqat/courses';
import {
  CourseCover,
  FactList,
  LinkButton,
  PageHeading,
  Panel,
  StatCard,
  StatGrid,
  useLocale,
  WithSidebar,
} from '@mirqat/ui-rtl';
import { Button, Stack } from '@mui/material';
import { BookOpen, ClipboardCheck, Clock, Pencil, Star, Users } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { DeleteDialog } from '../forms/delete-button';
import { Checklist } from './checklist';
import { LessonOutline } from './lesson-outline';
import { PublishingPanel } from './publishing-panel';
import { text } from './text';
import { useCourseDeletion } from './use-course-deletion';
import { coursePath, WithCourse } from './with-course';

interface Props {
  course: ManagedCourseResponse;
}

function DeleteCourse({ course }: Props): ReactNode {
  const navigate = useNavigate();
  const deletion = useCourseDeletion(course);
  const [isAsking, setIsAsking] = useState(false);
  const remove = (): Promise<void> => deletion.remove().then(() => navigate('/teacher/courses', { replace: true }));
  return (
    <>
      <Button color="error" onClick={() => setIsAsking(true)}>
        {deletion.title}
      </Button>
      {isAsking && <DeleteDialog {...deletion} remove={remove} onClose={() => setIsAsking(false)} />}
    </>
  );
}

function Figures({ course }: Props): ReactNode {
  const { t, format } = useLocale();
  return (
    <StatGrid>
      <StatCard icon={Users} label={t(text.students)} value={format.number(course.enrollmentCount)} />
      <StatCard icon={BookOpen} label={t(text.publishedLessons)} value={format.number(course.totalLessons)} />
      <StatCard icon={Clock} label={t(text.lessonsLength)} value={format.clock(course.totalLessonSeconds)} />
      <StatCard
        icon={Star}
        label={t(text.rating)}
        value={course.rating === null ? null : format.number(course.rating)}
      />
    </StatGrid>
  );
}

function CourseOverview({ course }: Props): ReactNode {
  const locale = useLocale();
  const { t, pick } = locale;
  const actions = [
    { path: 'students', label: text.students, icon: Users },
    { path: 'quizzes', label: text.quizzes, icon: ClipboardCheck },
    { path: 'edit', label: text.editTitle, icon: Pencil },
  ].map(({ path, label, icon: Icon }) => (
    <LinkButton key={path} to={`${coursePath(course.id)}/${path}`} variant="outlined" startIcon={<Icon size={16} />}>
      {t(label)}
    </LinkButton>
  ));
  const sidebar = (
    <>
      <PublishingPanel course={course} />
      {!course.approvedAt && <Checklist course={course} />}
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
        actions={actions}
      />
      <Stack spacing={3}>
        <Figures course={course} />
        <WithSidebar sidebar={sidebar}>
          <LessonOutline courseId={course.id} />
        </WithSidebar>
      </Stack>
    </>
  );
}

export function Component(): ReactNode {
  return <WithCourse>{(course) => <CourseOverview key={course.id} course={course} />}</WithCourse>;
}
