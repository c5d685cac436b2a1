import { useListTaughtCoursesQuery } from '@mirqat/api-client';
import { ALL_TAUGHT, TaughtCourseFilter } from '@mirqat/courses';
import { EmptyState, LinkButton, PageHeading, QueryView, UrlTabs, useLocale, useUrlState } from '@mirqat/ui-rtl';
import type { ReactNode } from 'react';
import { ClassSkills } from './class-skills';
import { Findings } from './findings';
import { text } from './text';

/** Of the course that the address names, or else the most popular. */
export function Component(): ReactNode {
  const { t } = useLocale();
  const courses = useListTaughtCoursesQuery(ALL_TAUGHT);
  const courseId = useUrlState().integer('course') ?? courses.data?.items[0]?.id ?? 0;
  const create = (
    <LinkButton to="/teacher/courses/create" variant="contained">
      {t(text.newCourse)}
    </LinkButton>
  );
  const tabs = [
    { value: 'skills', label: t(text.bySkill), content: <ClassSkills key={courseId} courseId={courseId} /> },
    { value: 'questions', label: t(text.questions), content: <Findings key={courseId} courseId={courseId} /> },
  ];
  return (
    <>
      <PageHeading
        title={t(text.title)}
        subtitle={t(text.intro)}
        actions={courseId > 0 && <TaughtCourseFilter chosenId={courseId} />}
      />
      <QueryView query={courses} empty={<EmptyState title={t(text.noCourses)} action={create} />}>
        {() => <UrlTabs label={t(text.title)} tabs={tabs} resets={['skill', 'finding']} />}
      </QueryView>
    </>
  );
}
