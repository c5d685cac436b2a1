import { api, useGetCourseQuery, useListRelatedCoursesQuery, type CoursePageResponse } from '@mirqat/api-client';
import { useCurrentUser, type ServerPage } from '@mirqat/app-shell';
import { CourseDescription, CourseGrid, CourseNotFound, ReportButton, teacherLine } from '@mirqat/courses';
import { fullName } from '@mirqat/domain';
import {
  counts,
  CourseCover,
  idFrom,
  LazyPart,
  LevelChip,
  LinkButton,
  PageHeading,
  Panel,
  Person,
  QueryView,
  RatingLine,
  Section,
  useIdParam,
  useLocale,
  UserParagraphs,
  UserText,
} from '@mirqat/ui-rtl';
import { Box, Skeleton, Stack, Typography } from '@mui/material';
import { Check } from 'lucide-react';
import { lazy, type ReactNode } from 'react';
import { preloadCourse } from './course-head';
import { CourseOffer, OfferBar } from './course-offer';
import { CourseOutline } from './course-outline';
import { CourseReviews, reviewsOf } from './course-reviews';
import { catalogueText, courseText as text } from './text';

const IntakesPanel = lazy(async () => ({ default: (await import('./intakes/intakes-panel')).IntakesPanel }));

export const handle: ServerPage = {
  async preload(context) {
    const { dispatch, params } = context;
    const id = idFrom(params.id);
    const [head] = await Promise.all([
      preloadCourse(context),
      dispatch(api.endpoints.getCourseReviewStats.initiate({ id })),
      dispatch(api.endpoints.listCourseReviews.initiate(reviewsOf(id))),
      dispatch(api.endpoints.listRelatedCourses.initiate({ id })),
      dispatch(api.endpoints.listCourseItems.initiate({ id })),
    ]);
    return head;
  },
};

/** Teachers write one point to a line. */
function Points({ title, lines }: { title: string; lines: string | null }): ReactNode {
  if (!lines) return null;
  return (
    <Panel title={title}>
      <Stack component="ul" spacing={1} sx={{ m: 0, p: 0, listStyle: 'none' }}>
        {lines
          .split('\n')
          .filter((line) => line.trim())
          .map((line, index) => (
            <Stack
              key={index}
              component="li"
              direction="row"
              spacing={1.5}
              sx={{ '& svg': { mt: 0.625, color: 'primary.main' } }}
            >
              <Check size={18} />
              <Typography sx={{ minWidth: 0 }}>
                <UserText>{line}</UserText>
              </Typography>
            </Stack>
          ))}
      </Stack>
    </Panel>
  );
}

function CoTeachers({ course: { coTeachers } }: { course: CoursePageResponse }): ReactNode {
  const { t } = useLocale();
  if (coTeachers.length === 0) return null;
  return (
    <Panel title={t(text.coTeachers)}>
      <Stack direction="row" sx={{ flexWrap: 'wrap', columnGap: 4, rowGap: 2 }}>
        {coTeachers.map((person) => (
          <Person key={person.id} person={person} size={44} />
        ))}
      </Stack>
    </Panel>
  );
}

function Teacher({ course: { teacher, teacherProfile } }: { course: CoursePageResponse }): ReactNode {
  const locale = useLocale();
  const { t } = locale;
  if (!teacher) return null;
  const page = teacherProfile && (
    <LinkButton to={`/teachers/${teacher.id}`} size="small">
      {t(text.teacherPage)}
    </LinkButton>
  );
  return (
    <Panel title={t(text.teacher)} action={page}>
      <Person person={teacher} size={52} detail={teacherProfile && teacherLine(teacherProfile, locale)} />
      {teacherProfile?.bio && (
        <Box sx={{ mt: 2 }}>
          <UserParagraphs color="textSecondary">{teacherProfile.bio}</UserParagraphs>
        </Box>
      )}
    </Panel>
  );
}

/** Most courses have no intakes, so the panel's code is fetched on demand. It waits for the user, whom the server never knows. */
function Intakes({ course }: { course: CoursePageResponse }): ReactNode {
  const skeleton = <Skeleton height={180} />;
  if (useCurrentUser().user === undefined) return skeleton;
  return (
    <LazyPart skeleton={skeleton}>
      <IntakesPanel course={course} />
    </LazyPart>
  );
}

function Related({ courseId }: { courseId: number }): ReactNode {
  const { t } = useLocale();
  const courses = useListRelatedCoursesQuery({ id: courseId }).currentData;
  if (!courses?.length) return null;
  return (
    <Box sx={{ mt: 5 }}>
      <Section title={t(text.related)}>
        <CourseGrid courses={courses} />
      </Section>
    </Box>
  );
}

function Summary({ course }: { course: CoursePageResponse }): ReactNode {
  const { t } = useLocale();
  return (
    <Stack
      direction="row"
      sx={{ flexWrap: 'wrap', alignItems: 'center', columnGap: 2, rowGap: 0.5, typography: 'body2' }}
    >
      <LevelChip level={course.level} />
      <RatingLine rating={course.rating} totalReviews={course.totalReviews} />
      {course.enrollmentCount > 0 && <span>{t(counts.students, { count: course.enrollmentCount })}</span>}
      {course.teacher && <UserText>{fullName(course.teacher)}</UserText>}
    </Stack>
  );
}

const LAYOUT = {
  display: 'grid',
  gap: 3,
  columnGap: 5,
  alignItems: 'start',
  gridTemplateColumns: { xs: 'minmax(0, 1fr)', md: 'minmax(0, 1fr) 380px' },
  gridTemplateRows: { md: 'auto 1fr' },
};

function CourseDetails({ course }: { course: CoursePageResponse }): ReactNode {
  const { t, pick } = useLocale();
  const { category } = course;
  const description = pick(course.descriptionAr, course.description);
  const back = category
    ? { to: `/courses?categoryId=${category.id}`, label: pick(category.nameAr, category.name) }
    : { to: '/courses', label: t(catalogueText.title) };
  return (
    <>
      <Box sx={LAYOUT}>
        <Box sx={{ mb: description ? 0 : -3 }}>
          <PageHeading back={back} title={pick(course.titleAr, course.title)} subtitle={<Summary course={course} />} />
          {description && (
            <Box sx={{ mt: -1.5 }}>
              <CourseDescription
                course={course}
                name={description === course.descriptionAr ? 'descriptionAr' : 'description'}
                isMuted
              />
            </Box>
          )}
        </Box>
        <Stack spacing={2} sx={{ gridRow: { md: 'span 2' }, position: { md: 'sticky' }, top: 24 }}>
          <CourseCover url={course.thumbnailUrl} isEager sx={{ borderRadius: 1 }} />
          <CourseOffer course={course} />
        </Stack>
        <Stack spacing={3}>
          {course.hasIntakes && <Intakes course={course} />}
          <Points title={t(text.objectives)} lines={course.objectives} />
          <CourseOutline course={course} />
          <Points title={t(text.requirements)} lines={course.requirements} />
          {course.targetAudience && (
            <Panel title={t(text.audience)}>
              <UserParagraphs>{course.targetAudience}</UserParagraphs>
            </Panel>
          )}
          <Teacher course={course} />
          <CoTeachers course={course} />
          <CourseReviews courseId={course.id} />
          <div>
            <ReportButton subject="course" subjectId={course.id} authorId={course.teacherId} />
          </div>
        </Stack>
      </Box>
      <Related courseId={course.id} />
      <OfferBar course={course} />
    </>
  );
}

export function Component(): ReactNode {
  const course = useGetCourseQuery({ id: useIdParam() });
  const skeleton = (
    <Box sx={LAYOUT}>
      <Skeleton height={200} />
      <Skeleton height={420} />
    </Box>
  );
  return (
    <QueryView query={course} isPage skeleton={skeleton} refusals={{ 404: <CourseNotFound listPath="/courses" /> }}>
      {(data) => <CourseDetails key={data.id} course={data} />}
    </QueryView>
  );
}
