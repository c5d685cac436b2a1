import type { CourseResponse } from '@mirqat/api-client';
import { CourseCover, TextLink, useLocale, UserText } from '@mirqat/ui-rtl';
import { Box, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';

/** A course in a table: its cover, and its title as a link. */
export function CourseLine({
  course,
  to,
  detail,
}: {
  course: CourseResponse;
  to: string;
  detail: ReactNode;
}): ReactNode {
  const { pick } = useLocale();
  return (
    <Stack direction="row" spacing={1.5} sx={{ alignItems: 'center' }}>
      <CourseCover url={course.thumbnailUrl} sx={{ width: 80, borderRadius: 0.5 }} />
      <Box sx={{ minWidth: 0, overflowWrap: 'anywhere' }}>
        <TextLink to={to} variant="subtitle1" color="textPrimary">
          <UserText>{pick(course.titleAr, course.title)}</UserText>
        </TextLink>
        <Typography variant="body2" color="textSecondary">
          {detail}
        </Typography>
      </Box>
    </Stack>
  );
}
