import { useGetTaughtAssignmentQuery } from '@mirqat/api-client';
import { EmptyState, LinkButton, PageHeading, QueryView, useIdParam, useLocale } from '@mirqat/ui-rtl';
import type { ReactNode } from 'react';
import { AssignmentForm, backToCurriculum } from './assignment-form';
import { text } from './text';

export function Component(): ReactNode {
  const { t } = useLocale();
  const query = useGetTaughtAssignmentQuery({ id: useIdParam() });
  const toCourses = (
    <LinkButton to="/teacher/courses" variant="outlined">
      {t(text.courses)}
    </LinkButton>
  );
  return (
    <QueryView
      query={query}
      isPage
      refusals={{ 404: <EmptyState isPage title={t(text.notFound)} action={toCourses} /> }}
    >
      {(assignment) => {
        const { id, courseId, hasSubmissions } = assignment;
        const toWork = (
          <LinkButton to={`/teacher/marking?course=${courseId}&assignment=${id}`} variant="outlined">
            {t(text.submissions)}
          </LinkButton>
        );
        return (
          <>
            <PageHeading
              title={t(text.edit)}
              back={{ to: backToCurriculum(courseId), label: t(text.curriculum) }}
              actions={hasSubmissions && toWork}
            />
            <AssignmentForm key={id} courseId={courseId} assignment={assignment} />
          </>
        );
      }}
    </QueryView>
  );
}
