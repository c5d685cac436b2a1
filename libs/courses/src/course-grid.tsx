import type { CourseResponse, ShelfResponse } from '@mirqat/api-client';
import { fullName, isComingSoon, isolate, type Phrase } from '@mirqat/domain';
import {
  AutoGrid,
  ComingSoonChip,
  counts,
  CourseCover,
  LevelChip,
  LinkButton,
  RatingLine,
  StatusChip,
  useLocale,
  UserText,
} from '@mirqat/ui-rtl';
import { Skeleton, styled } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { Price } from './price';
import { intakesPath, termLabel } from './selling/intake-facts';
import { text } from './text';
import { useShelf, WishButton } from './wish-button';

const CARD_WIDTH = 256;
const FIRST_ROW = 4;

// One set of styles over plain elements: a page has 24 cards, and each MUI component works its styles out anew.
const Card = styled('article')(({ theme }) => {
  const { palette, shape } = theme.vars;
  return {
    position: 'relative',
    display: 'flex',
    flexDirection: 'column',
    overflow: 'hidden',
    border: `1px solid ${palette.divider}`,
    borderRadius: shape.borderRadius,
    color: palette.text.primary,
    backgroundColor: palette.background.paper,
    '&:hover': { borderColor: palette.primary.main },
    '.details': { display: 'flex', flexDirection: 'column', flex: 1, gap: 4, padding: 16 },
    '.spread': { display: 'flex', alignItems: 'center', justifyContent: 'space-between', gap: 8 },
    '.offer': { marginTop: 'auto', paddingTop: 12, a: { flexShrink: 0 } },
    p: { ...theme.typography.body2, margin: 0, color: palette.text.secondary },
    h3: { ...theme.typography.h3, margin: 0 },
    // The title's link covers the card, so that a thumb cannot miss.
    'h3 a': { color: 'inherit', textDecoration: 'none', '&::after': { content: '""', position: 'absolute', inset: 0 } },
    '& > button, & > button:hover': {
      position: 'absolute',
      top: 8,
      left: 8,
      borderRadius: '50%',
      backgroundColor: palette.background.paper,
    },
  };
});

function mainLink({ id, price, hasIntakes }: CourseResponse, isEnrolled: boolean): [path: string, label: Phrase] {
  if (isEnrolled) return [`/course/${id}/content`, text.enter];
  if (hasIntakes) return [intakesPath(id), text.seeIntakes];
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
    <Card>
      <CourseCover url={course.thumbnailUrl} isEager={isEager} />
      <div className="details">
        <div className="spread">
          <p>{category && <UserText>{pick(category.nameAr, category.name)}</UserText>}</p>
          <LevelChip level={course.level} />
        </div>
        <h3>
          <Link to={`/course/${id}`}>
            <UserText>{pick(course.titleAr, course.title)}</UserText>
          </Link>
        </h3>
        <p>
          {teacher && `${isolate(fullName(teacher))} · `}
          {t(counts.lessons, { count: course.totalLessons })}
        </p>
        <RatingLine rating={course.rating} totalReviews={course.totalReviews} />
        {course.accessTerm && !isEnrolled && <p>{termLabel(course.accessTerm, t)}</p>}
        <div className="spread offer">
          {isEnrolled ? <StatusChip tone="success">{t(text.enrolled)}</StatusChip> : <Price course={course} />}
          {!isEnrolled && isComingSoon(course) ? (
            <ComingSoonChip />
          ) : (
            <LinkButton to={path} size="small" variant={isEnrolled ? 'contained' : 'outlined'}>
              {t(label)}
            </LinkButton>
          )}
        </div>
      </div>
      {!isEnrolled && <WishButton courseId={id} isWished={shelf.wishedIds.includes(id)} />}
    </Card>
  );
}

/** The cards alone, for a `CourseGridFrame` that several lists fill. `isOnTop` loads the first cover at once. */
export function CourseCards({ courses, isOnTop = false }: { courses: CourseResponse[]; isOnTop?: boolean }): ReactNode {
  const shelf = useShelf();
  return courses.map((course, index) => (
    <CourseCard key={course.id} course={course} shelf={shelf} isEager={isOnTop && index === 0} />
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
