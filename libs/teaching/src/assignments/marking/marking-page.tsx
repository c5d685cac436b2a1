import {
  useListCourseAssignmentsQuery,
  useListWorkToMarkQuery,
  type QueuedSubmissionResponse,
} from '@mirqat/api-client';
import { SubmissionChips } from '@mirqat/classroom';
import { useTaughtCourseOptions } from '@mirqat/courses';
import { assignmentFields, fullName } from '@mirqat/domain';
import {
  EmptyState,
  FilterChips,
  FilterSelect,
  isolate,
  LinkButton,
  LIST_PAGE_SIZE,
  PageHeading,
  Pager,
  Person,
  QueryView,
  SearchBox,
  StatusChip,
  useLocale,
  UserText,
  useUrlState,
} from '@mirqat/ui-rtl';
import { Box, Paper, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { IntakeFilter } from '../../intakes/intake-select';
import { EssayCard } from '../../quizzes/results/essay-card';
import { useQueueFilter } from './queue-filter';
import { queueText as text } from './text';

const ROW = { flexWrap: 'wrap', alignItems: 'center', gap: 1 } as const;

function SubmissionCard({ submission, to }: { submission: QueuedSubmissionResponse; to: string }): ReactNode {
  const { t, pick, format } = useLocale();
  const { student, course, title, submittedAt, status, otherMarker } = submission;
  const isWaiting = status === 'waiting';
  return (
    <Paper
      component="article"
      sx={{
        p: 2,
        display: 'grid',
        gap: 1.5,
        alignItems: 'center',
        gridTemplateColumns: { xs: 'minmax(0, 1fr) auto', sm: 'minmax(0, 2fr) minmax(0, 3fr) auto' },
      }}
    >
      <Box sx={{ gridColumn: { xs: '1 / -1', sm: 'auto' } }}>
        <Person person={student} detail={format.dateTime(submittedAt)} />
      </Box>
      <div>
        <Typography variant="subtitle1" component="div">
          <UserText>{title}</UserText>
        </Typography>
        <Stack direction="row" sx={ROW}>
          <Typography variant="body2" color="textSecondary">
            <UserText>{pick(course.titleAr, course.title)}</UserText>
          </Typography>
          {(!isWaiting || submission.isLate) && (
            <SubmissionChips submission={submission} total={submission.totalPoints} />
          )}
          {otherMarker && (
            <StatusChip tone="warning">{t(text.beingMarked, { name: isolate(otherMarker.firstName) })}</StatusChip>
          )}
        </Stack>
      </div>
      <LinkButton to={to} variant={isWaiting ? 'contained' : 'outlined'} title={fullName(student)}>
        {t(isWaiting ? text.mark : text.open)}
      </LinkButton>
    </Paper>
  );
}

function Filters(): ReactNode {
  const { t } = useLocale();
  const url = useUrlState();
  const { courseId, assignmentId } = useQueueFilter().filter;
  const courses = useTaughtCourseOptions() ?? [];
  const assignments = useListCourseAssignmentsQuery({ id: courseId ?? 0 }, { skip: !courseId }).currentData ?? [];
  return (
    <Stack spacing={1.5} sx={{ mb: 2 }}>
      <FilterChips
        label={t(text.shown)}
        name="status"
        allLabel={t(text.unmarked)}
        options={[{ value: 'answered', label: t(text.answered) }]}
      />
      <Stack direction="row" sx={ROW}>
        <SearchBox label={t(text.search)} />
        <FilterSelect
          label={t(assignmentFields.course.label)}
          value={String(courseId ?? '')}
          options={[{ value: '', label: t(text.allCourses) }, ...courses]}
          onChange={(course) => url.update({ course, assignment: undefined, intake: undefined })}
        />
        {assignments.length > 0 && (
          <FilterSelect
            label={t(assignmentFields.assignment.label)}
            value={String(assignmentId ?? '')}
            options={[
              { value: '', label: t(text.allWork) },
              ...assignments.map(({ id, title, isDeleted }) => ({
                value: String(id),
                label: isDeleted ? t(text.deleted, { title: isolate(title) }) : title,
              })),
            ]}
            onChange={(assignment) => url.update({ assignment })}
          />
        )}
        <IntakeFilter courseId={courseId} />
      </Stack>
    </Stack>
  );
}

export function Component(): ReactNode {
  const { t } = useLocale();
  const { filter, pathOf } = useQueueFilter();
  const queue = useListWorkToMarkQuery({ ...filter, page: useUrlState().page, limit: LIST_PAGE_SIZE });
  const total = queue.data?.total ?? 0;
  const empty = filter.status ? (
    <EmptyState title={t(text.noneAnswered)} />
  ) : (
    <EmptyState title={t(text.none)} description={t(text.noneHint)} />
  );
  return (
    <Box sx={{ maxWidth: 860 }}>
      <PageHeading title={t(text.title)} subtitle={total > 0 && !filter.status && t(text.waiting, { total })} />
      <Filters />
      <QueryView query={queue} empty={empty}>
        {({ items }) => (
          <Stack spacing={1.5}>
            {items.map(({ submission, essay }) =>
              submission ? (
                <SubmissionCard key={submission.id} submission={submission} to={pathOf(submission.id)} />
              ) : (
                essay && <EssayCard key={`essay-${essay.id}`} essay={essay} />
              ),
            )}
          </Stack>
        )}
      </QueryView>
      <Pager total={total} pageSize={LIST_PAGE_SIZE} />
    </Box>
  );
}
