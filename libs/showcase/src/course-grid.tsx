import type { CourseResponse, ShelfResponse } from '@mirqat/api-client';
import { fullName, isolate, type Phrase } from '@mirqat/domain';
import {
  AutoGrid,
  counts,
  CourseCover,
  LevelChip,
  LinkButton,
  RatingLine,
  StatusChip,
  TextLink,
  useLocale,
  UserText,
} from '@mirqat/ui-rtl';
import { Paper, Skeleton, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Price } from './price';
import { text } from './text';
import { useShelf, WishButton } from './wish-button';

const CARD_WIDTH = 256;
const FIRST_ROW = 4;
const SPREAD = { alignItems: 'center', justifyContent: 'space-between', gap: 1 };

function mainLink({ id, price }: CourseResponse, isEnrolled: boolean): [path: string, label: Phrase] {
  if (isEnrolled) return [`/course/${id}/content`, text.enter];
  return price === 0 ? [`/course/${id}`, text.startFree] : [`/course/${id}/payment`, text.buy];
}

interface CardProps {
  course: CourseResponse;
  shelf: ShelfResponse;
  isEager: boolean;
}

function CourseCard({ course, shelf, isEager }: CardProps): ReactNode {
  const { t, pick } = useLocale();
  const { id, category, teacher } = course;
  const isEnrolled = shelf.enrolledIds.includes(id);
  const [path, label] = mainLink(course, isEnrolled);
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
          {/* The title's link covers the card, so that a thumb cannot miss. */}
          <TextLink
            to={`/course/${id}`}
            color="inherit"
            underline="none"
            sx={{ '&::after': { content: '""', position: 'absolute', inset: 0 } }}
          >
            <UserText>{pick(course.titleAr, course.title)}</UserText>
          </TextLink>
        </Typography>
        <Typography variant="body2" color="textSecondary">
          {teacher && `${isolate(fullName(teacher))} · `}
          {t(counts.lessons, { count: course.totalLessons })}
        </Typography>
        <RatingLine rating={course.rating} totalReviews={course.totalReviews} />
        <Stack direction="row" sx={{ ...SPREAD, mt: 'auto', pt: 1.5 }}>
          {isEnrolled ? <StatusChip tone="success">{t(text.enrolled)}</StatusChip> : <Price course={course} />}
          <LinkButton to={path} size="small" variant={isEnrolled ? 'contained' : 'outlined'} sx={{ flexShrink: 0 }}>
            {t(label)}
          </LinkButton>
        </Stack>
      </Stack>
      {!isEnrolled && (
        <WishButton
          courseId={id}
          isWished={shelf.wishedIds.includes(id)}
          sx={{
            position: 'absolute',
            top: 8,
            left: 8,
            borderRadius: '50%',
            '&, &:hover': { bgcolor: 'background.paper' },
          }}
        />
      )}
    </Paper>
  );
}

/** The cards alone, for a `CourseGridFrame` that several lists fill. `isOnTop` loads the first covers at once. */
export function CourseCards({ courses, isOnTop = false }: { courses: CourseResponse[]; isOnTop?: boolean }): ReactNode {
  const shelf = useShelf();
  return courses.map((course, index) => (
    <CourseCard key={course.id} course={course} shelf={shelf} isEager={isOnTop && index < FIRST_ROW} />
  ));
}

export function CourseGridFrame({ children }: { children: ReactNode }): ReactNode {
  return (
    <AutoGrid minWidth={CARD_WIDTH} gap={3}>
      {children}
    </AutoGrid>
  );
}

export function CourseGrid({ courses }: { courses: CourseResponse[] }): ReactNode {
  return (
    <CourseGridFrame>
      <CourseCards courses={courses} />
    </CourseGridFrame>
  );
}

export function CourseGridSkeleton(): ReactNode {
  return (
    <CourseGridFrame>
      {Array.from({ length: FIRST_ROW }, (_, index) => (
        <Skeleton key={index} height={340} />
      ))}
    </CourseGridFrame>
  );
}
