import type { PublicTeacherResponse } from '@mirqat/api-client';
import { teacherLine } from '@mirqat/showcase';
import { Person, RatingLine, TextLink, useLocale, UserText } from '@mirqat/ui-rtl';
import { Box, Paper, Stack, Typography } from '@mui/material';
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
      <Typography
        variant="body2"
        color="textSecondary"
        sx={{ display: '-webkit-box', WebkitBoxOrient: 'vertical', WebkitLineClamp: 3, overflow: 'hidden' }}
      >
        <UserText>{teacher.bio ?? ''}</UserText>
      </Typography>
      <Box sx={{ mt: 'auto' }}>
        <RatingLine rating={teacher.rating} totalReviews={teacher.totalReviews} />
      </Box>
    </Stack>
  );
}
