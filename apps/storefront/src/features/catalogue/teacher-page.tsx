import { api, useGetPublicTeacherQuery, type ListCoursesApiArg, type PublicTeacherResponse } from '@mirqat/api-client';
import { headOrNotFound, type ServerPage } from '@mirqat/app-shell';
import { ReportButton, teacherLine } from '@mirqat/courses';
import { definePhrases, fullName } from '@mirqat/domain';
import {
  counts,
  EmptyState,
  idFrom,
  LinkButton,
  PageHeading,
  Panel,
  PersonAvatar,
  QueryView,
  RatingLine,
  Section,
  useIdParam,
  useLocale,
  UserParagraphs,
} from '@mirqat/ui-rtl';
import { Box, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { CourseResults, firstPageOf } from './course-results';
import { catalogueText } from './text';

const text = definePhrases('teacherPage', {
  notFound: { ar: 'المدرس غير موجود', en: 'The teacher was not found' },
  qualifications: { ar: 'المؤهلات', en: 'Qualifications' },
  courses: { ar: 'دورات المدرس', en: 'Their courses' },
  noCourses: { ar: 'لا دورات منشورة بعد', en: 'No published courses yet' },
});

const coursesOf = (teacherId: number): ListCoursesApiArg => ({ teacherId, sort: 'popular' });

export const handle: ServerPage = {
  async preload({ dispatch, params, t }) {
    const id = idFrom(params.id);
    const [answer] = await Promise.all([
      dispatch(api.endpoints.getPublicTeacher.initiate({ id })),
      dispatch(api.endpoints.listCourses.initiate(firstPageOf(coursesOf(id)))),
    ]);
    return headOrNotFound(answer, t(text.notFound), ({ user, bio }) => ({
      title: fullName(user),
      description: bio,
      image: user.profileImageUrl,
      canonicalPath: `/teachers/${id}`,
      structuredData: {
        '@context': 'https://schema.org',
        '@type': 'Person',
        name: fullName(user),
        description: bio ?? undefined,
      },
    }));
  },
};

function Profile({ teacher }: { teacher: PublicTeacherResponse }): ReactNode {
  const locale = useLocale();
  const { t } = locale;
  const { user, bio, qualifications, totalEnrollments } = teacher;
  const summary = [
    teacherLine(teacher, locale),
    totalEnrollments > 0 && t(counts.enrolments, { count: totalEnrollments }),
  ]
    .filter(Boolean)
    .join(' · ');
  const subtitle = (
    <>
      <div>{summary}</div>
      <RatingLine rating={teacher.rating} totalReviews={teacher.totalReviews} />
    </>
  );
  return (
    <Stack spacing={4}>
      <Panel>
        <Stack direction={{ xs: 'column', sm: 'row' }} spacing={{ xs: 2, sm: 3 }}>
          <PersonAvatar person={user} size={96} />
          <Box sx={{ minWidth: 0, maxWidth: 760 }}>
            <PageHeading title={fullName(user)} subtitle={subtitle} />
            {bio && <UserParagraphs>{bio}</UserParagraphs>}
            {qualifications && (
              <Box sx={{ mt: 2 }}>
                <Typography variant="h3" component="h2">
                  {t(text.qualifications)}
                </Typography>
                <UserParagraphs color="textSecondary">{qualifications}</UserParagraphs>
              </Box>
            )}
          </Box>
        </Stack>
      </Panel>
      <Section title={t(text.courses)}>
        <CourseResults filters={coursesOf(teacher.id)} empty={<EmptyState title={t(text.noCourses)} />} />
      </Section>
      <div>
        <ReportButton subject="teacher" subjectId={teacher.id} authorId={user.id} />
      </div>
    </Stack>
  );
}

export function Component(): ReactNode {
  const { t } = useLocale();
  const teacher = useGetPublicTeacherQuery({ id: useIdParam() });
  const courses = (
    <LinkButton to="/courses" variant="contained">
      {t(catalogueText.clear)}
    </LinkButton>
  );
  return (
    <QueryView
      query={teacher}
      isPage
      refusals={{ 404: <EmptyState isPage title={t(text.notFound)} action={courses} /> }}
    >
      {(data) => <Profile teacher={data} />}
    </QueryView>
  );
}
