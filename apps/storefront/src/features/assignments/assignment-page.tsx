import { useGetAssignmentQuery } from '@mirqat/api-client';
import { AssignmentView } from '@mirqat/classroom';
import { LinkButton, PageHeading, useIdParam, useLocale, UserText } from '@mirqat/ui-rtl';
import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import { text } from './text';

/** An assignment outside the classroom, where a student still reads their work after their access has ended. */
export function Component(): ReactNode {
  const { t, pick } = useLocale();
  const id = useIdParam();
  const { title = t(text.assignment), course, bar } = useGetAssignmentQuery({ id }).currentData ?? {};
  return (
    <Box sx={{ maxWidth: 860, mx: 'auto' }}>
      <PageHeading
        back={{ to: '/assignments', label: t(text.title) }}
        title={title}
        subtitle={course && <UserText>{pick(course.titleAr, course.title)}</UserText>}
        actions={
          course &&
          bar !== 'closed' && (
            <LinkButton to={`/course/${course.id}/content?item=assignment-${id}`} variant="outlined">
              {t(text.toCourse)}
            </LinkButton>
          )
        }
      />
      <AssignmentView assignmentId={id} />
    </Box>
  );
}
