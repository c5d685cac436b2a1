import type { TaughtCourseResponse } from '@mirqat/api-client';
import { priceLabel } from '@mirqat/courses';
import { courseRoleNames } from '@mirqat/domain';
import {
  counts,
  CourseCover,
  CourseStatusChip,
  isolate,
  LinkButton,
  StatusChip,
  TextLink,
  useLocale,
  UserText,
} from '@mirqat/ui-rtl';
import { Box, IconButton, Paper, Stack, Typography } from '@mui/material';
import { Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { governs } from '../editor/tabs';
import { DeleteButton } from '../forms/delete-button';
import { text } from './text';
import { useCourseDeletion } from './use-course-deletion';
import { coursePath } from './with-course';

export function CourseCard({ course, onEdit }: { course: TaughtCourseResponse; onEdit: () => void }): ReactNode {
  const locale = useLocale();
  const { t, pick } = locale;
  const path = coursePath(course.id);
  const title = pick(course.titleAr, course.title);
  const name = isolate(title);
  const deletion = useCourseDeletion(course);
  return (
    <Paper component="article" aria-label={title} sx={{ display: 'flex', flexDirection: 'column', overflow: 'clip' }}>
      <Link to={path} aria-hidden tabIndex={-1}>
        <CourseCover url={course.thumbnailUrl} />
      </Link>
      <Stack spacing={1} sx={{ flex: 1, p: 2 }}>
        <Stack direction="row" sx={{ alignItems: 'center', justifyContent: 'space-between' }}>
          <CourseStatusChip course={course} />
          {governs(course) ? (
            <Typography sx={{ fontWeight: 700 }}>{priceLabel(course, locale)}</Typography>
          ) : (
            <StatusChip tone="neutral">{t(courseRoleNames[course.myRole])}</StatusChip>
          )}
        </Stack>
        <Typography variant="h3" component="h2" sx={{ flex: 1 }}>
          <TextLink to={path} color="inherit">
            <UserText>{title}</UserText>
          </TextLink>
        </Typography>
        <Typography variant="body2" color="textSecondary">
          {[
            t(counts.lessons, { count: course.totalLessons }),
            t(counts.students, { count: course.enrollmentCount }),
          ].join(' · ')}
        </Typography>
      </Stack>
      <Stack direction="row" sx={{ alignItems: 'center', p: 0.5, borderTop: 1, borderColor: 'divider' }}>
        <LinkButton to={`${path}/${course.myRole === 'assistant' ? 'preview' : 'lessons'}`} size="small">
          {t(text.lessons)}
        </LinkButton>
        <LinkButton to={`${path}/quizzes`} size="small">
          {t(text.quizzes)}
        </LinkButton>
        <Box sx={{ flex: 1 }} />
        {governs(course) && (
          <>
            <IconButton aria-label={t(text.editNamed, { name })} title={t(text.editTitle)} onClick={onEdit}>
              <Pencil size={18} />
            </IconButton>
            <DeleteButton label={t(text.deleteNamed, { name })} {...deletion} />
          </>
        )}
      </Stack>
    </Paper>
  );
}
