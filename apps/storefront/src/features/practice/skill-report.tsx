import { useGetSkillReportQuery, type SkillReportResponse } from '@mirqat/api-client';
import { practicePath, practiceWords } from '@mirqat/classroom';
import { CourseNotFound } from '@mirqat/courses';
import {
  AutoGrid,
  EmptyState,
  LinkButton,
  PageHeading,
  Panel,
  QueryView,
  Section,
  useLocale,
  WithSidebar,
} from '@mirqat/ui-rtl';
import { Alert, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { NotEnrolled } from './not-enrolled';
import { SkillCard } from './skill-card';
import { reportText as text } from './text';

function Reviews({ report: { course, dueCount, nextReviewOn } }: { report: SkillReportResponse }): ReactNode {
  const { t, format } = useLocale();
  return (
    <Panel title={t(text.reviews)}>
      <Stack spacing={1}>
        <Typography variant="subtitle1" component="p">
          {dueCount > 0 ? t(practiceWords.due, { count: dueCount }) : t(text.nothingDue)}
        </Typography>
        <Typography variant="body2" color="textSecondary">
          {dueCount === 0 && nextReviewOn ? t(text.nextReview, { day: format.day(nextReviewOn) }) : t(text.reviewsHint)}
        </Typography>
        {dueCount > 0 && (
          <LinkButton to={practicePath(course.id, null)} variant="contained">
            {t(practiceWords.review)}
          </LinkButton>
        )}
      </Stack>
    </Panel>
  );
}

function Report({ report }: { report: SkillReportResponse }): ReactNode {
  const { t, pick } = useLocale();
  const { course, skills, weakestSkill, hasHiddenAnswers, dueCount } = report;
  const classroom = `/course/${course.id}/content`;
  const weakest = skills.find(({ skill }) => skill === weakestSkill);
  const others = skills.filter((skill) => skill !== weakest);
  const isEmpty = skills.length === 0 && dueCount === 0;
  const toLessons = (
    <LinkButton to={classroom} variant="outlined">
      {t(text.toLessons)}
    </LinkButton>
  );
  return (
    <>
      <PageHeading
        title={t(practiceWords.title)}
        subtitle={t(text.intro)}
        back={{ to: classroom, label: pick(course.titleAr, course.title) }}
      />
      {hasHiddenAnswers && (
        <Alert severity="info" sx={{ mb: 3 }}>
          {t(text.hidden)}
        </Alert>
      )}
      {isEmpty && <EmptyState title={t(text.none)} description={t(text.noneHint)} action={toLessons} />}
      {!isEmpty && (
        <WithSidebar sidebar={<Reviews report={report} />} isSidebarFirst={dueCount > 0}>
          {weakest && <SkillCard courseId={course.id} skill={weakest} isWeakest />}
          {others.length > 0 && (
            <Section title={t(weakest ? text.otherSkills : text.skills)}>
              <AutoGrid minWidth={300}>
                {others.map((skill) => (
                  <SkillCard key={skill.skill} courseId={course.id} skill={skill} />
                ))}
              </AutoGrid>
            </Section>
          )}
        </WithSidebar>
      )}
    </>
  );
}

export function SkillReport({ courseId }: { courseId: number }): ReactNode {
  const report = useGetSkillReportQuery({ id: courseId }, { refetchOnMountOrArgChange: true });
  const refusals = { 403: <NotEnrolled courseId={courseId} />, 404: <CourseNotFound listPath="/courses" /> };
  return (
    <QueryView query={report} isPage refusals={refusals}>
      {(data) => <Report report={data} />}
    </QueryView>
  );
}
