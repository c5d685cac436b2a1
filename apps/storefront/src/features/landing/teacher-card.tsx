import type { PublicTeacherResponse } from '@mirqat/api-client';
import { teacherLine } from '@mirqat/courses';
import { Excerpt, Person, RatingLine, TextLink, useLocale } from '@mirqat/ui-rtl';
import { Box, Paper, Stack } from '@mui/material';
import type { ReactNode } from 'react';

export function TeacherCard({ teacher }: { teacher: PublicTeacherResponse }): ReactNode {
  const locale = useLocale();
  return (
    <Stack
      component={Paper}
      role="article"
      spacing={1.5}
      sx={{ position: 'relative', p: 2.5, '&:hover': { borderColor: 'primary.main' } }}
    >
      <TextLink
        to={`/teachers/${teacher.id}`}
        color="inherit"
        underline="none"
        sx={{ '&::after': { content: '""', position: 'absolute', inset: 0 } }}
      >
        <Person person={teacher.user} size={56} detail={teacherLine(teacher, locale)} />
      </TextLink>
      <Excerpt lines={3}>{teacher.bio}</Excerpt>
      <Box sx={{ mt: 'auto' }}>
        <RatingLine rating={teacher.rating} totalReviews={teacher.totalReviews} />
      </Box>
    </Stack>
  );
}
