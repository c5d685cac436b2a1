import type { TaughtCourseResponse } from '@mirqat/api-client';
import { counts, CourseStatusChip, LinkButton, CompactHeading, useLocale } from '@mirqat/ui-rtl';
import { Box, Stack, Typography } from '@mui/material';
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
  return (
    <Stack direction="row" sx={{ alignItems: 'center', gap: 1, mb: 1 }}>
      <Box sx={{ flex: 1, minWidth: 0, pt: 2, '& h1': { typography: 'h2' } }}>
        <CompactHeading
          back={{ to: '/teacher/courses', label: t(course.myRole === 'admin' ? text.allCourses : courseText.title) }}
          title={pick(course.titleAr, course.title)}
        />
        <Stack direction="row" sx={{ flexWrap: 'wrap', alignItems: 'center', columnGap: 1 }}>
          <CourseStatusChip course={course} />
          <Typography variant="body2" color="textSecondary">
            {figures.filter(Boolean).join(' · ')}
          </Typography>
        </Stack>
      </Box>
      <LinkButton to={`${coursePath(course.id)}/preview`} variant="outlined" size="small" sx={{ flexShrink: 0 }}>
        {t(text.preview)}
      </LinkButton>
    </Stack>
  );
}
