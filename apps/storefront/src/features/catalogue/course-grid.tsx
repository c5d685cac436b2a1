import type { CourseResponse } from '@mirqat/api-client';
import { fullName } from '@mirqat/domain';
import { AutoGrid, counts, CourseCover, LevelChip, TextLink, useLocale, UserText } from '@mirqat/ui-rtl';
import { Paper, Skeleton, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Price } from './price';

const CARD_WIDTH = 256;
const FIRST_ROW = 4;
const SPREAD = { alignItems: 'center', justifyContent: 'space-between', gap: 1 };

function CourseCard({ course, isEager }: { course: CourseResponse; isEager: boolean }): ReactNode {
  const { t, pick } = useLocale();
  const { category, teacher } = course;
  return (
    <Paper
      component="article"
      sx={{
        position: 'relative',
        display: 'flex',
        flexDirection: 'column',
        overflow: 'hidden',
        '&:hover': { borderColor: 'primary.main' },
      }}
    >
      <CourseCover url={course.thumbnailUrl} isEager={isEager} />
      <Stack spacing={0.5} sx={{ flex: 1, p: 2 }}>
        <Stack direction="row" sx={SPREAD}>
          <Typography variant="body2" color="textSecondary">
            {category && pick(category.nameAr, category.name)}
          </Typography>
          <LevelChip level={course.level} />
        </Stack>
        <Typography variant="h3">
          {/* The title's link covers the card, so a screen reader meets one link and a thumb cannot miss. */}
          <TextLink
            to={`/course/${course.id}`}
            color="inherit"
            underline="none"
            sx={{ '&::after': { content: '""', position: 'absolute', inset: 0 } }}
          >
            <UserText>{pick(course.titleAr, course.title)}</UserText>
          </TextLink>
        </Typography>
        {teacher && (
          <Typography variant="body2" color="textSecondary">
            <UserText>{fullName(teacher)}</UserText>
          </Typography>
        )}
        <Stack direction="row" sx={{ ...SPREAD, mt: 'auto', pt: 1.5 }}>
          <Price course={course} />
          <Typography variant="body2" color="textSecondary" sx={{ flexShrink: 0 }}>
            {t(counts.lessons, { count: course.totalLessons })}
          </Typography>
        </Stack>
      </Stack>
    </Paper>
  );
}

export function CourseGrid({ courses }: { courses: CourseResponse[] }): ReactNode {
  return (
    <AutoGrid minWidth={CARD_WIDTH} gap={3}>
      {courses.map((course, index) => (
        <CourseCard key={course.id} course={course} isEager={index < FIRST_ROW} />
      ))}
    </AutoGrid>
  );
}

export function CourseGridSkeleton(): ReactNode {
  return (
    <AutoGrid minWidth={CARD_WIDTH} gap={3}>
      {Array.from({ length: FIRST_ROW }, (_, index) => (
        <Skeleton key={index} height={310} />
      ))}
    </AutoGrid>
  );
}
