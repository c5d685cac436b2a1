import { useListMyAssignmentsQuery } from '@mirqat/api-client';
import { SubmissionChips } from '@mirqat/classroom';
import {
  EmptyState,
  isolate,
  LinkButton,
  LIST_PAGE_SIZE,
  PageHeading,
  Pager,
  Panel,
  QueryView,
  Rows,
  TextLink,
  useLocale,
  UserText,
  useUrlState,
} from '@mirqat/ui-rtl';
import { Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { text } from './text';

export function Component(): ReactNode {
  const { t, pick, format } = useLocale();
  const query = useListMyAssignmentsQuery({ page: useUrlState().page, limit: LIST_PAGE_SIZE });
  const toCourses = (
    <LinkButton to="/student/courses" variant="contained">
      {t(text.myCourses)}
    </LinkButton>
  );
  return (
    <>
      <PageHeading title={t(text.title)} />
      <QueryView
        query={query}
        empty={<EmptyState title={t(text.none)} description={t(text.noneHint)} action={toCourses} />}
      >
        {({ items, total }) => (
          <>
            <Panel isFlush>
              <Rows sx={{ mt: '-1px' }}>
                {items.map(({ assignmentId, title, course, latest }) => (
                  <Stack
                    component="li"
                    key={assignmentId}
                    direction="row"
                    sx={{ flexWrap: 'wrap', alignItems: 'center', justifyContent: 'space-between', gap: 1 }}
                  >
                    <div>
                      <TextLink
                        to={`/assignments/${assignmentId}`}
                        variant="subtitle1"
                        sx={{ display: 'inline-block', py: 1 }}
                      >
                        <UserText>{title}</UserText>
                      </TextLink>
                      <Typography variant="body2" color="textSecondary">
                        {`${isolate(pick(course.titleAr, course.title))} · ${format.date(latest.submittedAt)}`}
                      </Typography>
                    </div>
                    <SubmissionChips submission={latest} total={latest.scale.points} />
                  </Stack>
                ))}
              </Rows>
            </Panel>
            <Pager total={total} pageSize={LIST_PAGE_SIZE} />
          </>
        )}
      </QueryView>
    </>
  );
}
