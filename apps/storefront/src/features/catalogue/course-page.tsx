import { api, useGetCourseQuery, type CoursePageResponse } from '@mirqat/api-client';
import { CourseNotFound, idFrom, useIdParam, type ServerPage } from '@mirqat/app-shell';
import {
  asFailure,
  CourseCover,
  PageHeading,
  Panel,
  Person,
  QueryView,
  readUrlState,
  specializationNames,
  useLocale,
  UserParagraphs,
  UserText,
  words,
} from '@mirqat/ui-rtl';
import { Box, Skeleton, Stack, Typography } from '@mui/material';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { courseHead } from './course-head';
import { CourseOffer, OfferBar } from './course-offer';
import { CourseOutline, outlineOf } from './course-outline';
import { catalogueText, courseText as text } from './text';

export const handle: ServerPage = {
  async preload(context) {
    const { dispatch, params, url, t } = context;
    const id = idFrom(params.id);
    const [{ data: course, error }] = await Promise.all([
      dispatch(api.endpoints.getCourse.initiate({ id })),
      dispatch(api.endpoints.listCourseOutline.initiate(outlineOf(id, readUrlState(url.searchParams).page))),
    ]);
    if (course) return courseHead(course, context);
    if (asFailure(error)?.statusCode === 404) return { status: 404, title: t(words.courseNotFound) };
    throw new Error(`The API did not give course ${id}`);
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

function Teacher({ course: { teacher, teacherProfile } }: { course: CoursePageResponse }): ReactNode {
  const { t } = useLocale();
  if (!teacher) return null;
  return (
    <Panel title={t(text.teacher)}>
      <Person
        person={teacher}
        size={52}
        detail={teacherProfile?.specialization && t(specializationNames[teacherProfile.specialization])}
      />
      {teacherProfile?.bio && (
        <Box sx={{ mt: 2 }}>
          <UserParagraphs color="textSecondary">{teacherProfile.bio}</UserParagraphs>
        </Box>
      )}
    </Panel>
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
          <PageHeading back={back} title={pick(course.titleAr, course.title)} />
          {description && (
            <Box sx={{ mt: -1.5 }}>
              <UserParagraphs color="textSecondary">{description}</UserParagraphs>
            </Box>
          )}
        </Box>
        <Stack spacing={2} sx={{ gridRow: { md: 'span 2' }, position: { md: 'sticky' }, top: 24 }}>
          <CourseCover url={course.thumbnailUrl} isEager sx={{ borderRadius: 1 }} />
          <CourseOffer course={course} />
        </Stack>
        <Stack spacing={3}>
          <Points title={t(text.objectives)} lines={course.objectives} />
          <CourseOutline courseId={course.id} isFree={course.price === 0} />
          <Points title={t(text.requirements)} lines={course.requirements} />
          {course.targetAudience && (
            <Panel title={t(text.audience)}>
              <UserParagraphs>{course.targetAudience}</UserParagraphs>
            </Panel>
          )}
          <Teacher course={course} />
        </Stack>
      </Box>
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
      {(data) => <CourseDetails course={data} />}
    </QueryView>
  );
}
