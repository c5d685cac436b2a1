import type { TaughtCourseResponse } from '@mirqat/api-client';
import { counts, CourseStatusChip, LinkButton, PageHeading, useLocale } from '@mirqat/ui-rtl';
import { Stack, Typography } from '@mui/material';
import { Eye } from 'lucide-react';
import type { ReactNode } from 'react';
import { text as courseText } from '../courses/text';
import { coursePath } from '../courses/with-course';
import { text } from './text';

export function EditorHeading({ course }: { course: TaughtCourseResponse }): ReactNode {
  const { t, pick, format } = useLocale();
  const figures = [
    t(counts.students, { count: course.enrollmentCount }),
    t(counts.lessons, { count: course.totalLessons }),
    course.totalLessonSeconds > 0 && format.clock(course.totalLessonSeconds),
    course.rating !== null && t(text.rating, { rating: format.number(course.rating) }),
  ];
  const standing = (
    <Stack direction="row" sx={{ flexWrap: 'wrap', alignItems: 'center', gap: 1 }}>
      <CourseStatusChip course={course} />
      <Typography variant="body2">{figures.filter(Boolean).join(' · ')}</Typography>
    </Stack>
  );
  const preview = (
    <LinkButton to={`${coursePath(course.id)}/preview`} variant="outlined" startIcon={<Eye size={18} />}>
      {t(text.preview)}
    </LinkButton>
  );
  return (
    <PageHeading
      back={{ to: '/teacher/courses', label: t(courseText.title) }}
      title={pick(course.titleAr, course.title)}
      subtitle={standing}
      actions={preview}
    />
  );
}
