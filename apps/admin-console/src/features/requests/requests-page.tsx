import { useListAllServiceRequestsQuery, type ManagedRequestResponse } from '@mirqat/api-client';
import { fullName, isolate, REQUEST_PRIORITIES, REQUEST_STATUSES, serviceFields } from '@mirqat/domain';
import { isRequestOpen, requestStatusNames, RequestSummary } from '@mirqat/service-requests';
import {
  EmptyState,
  FilterChips,
  FilterSelect,
  LinkButton,
  LIST_PAGE_SIZE,
  ListFilters,
  Ltr,
  optionsFrom,
  PageHeading,
  Pager,
  PANEL_PADDING,
  Person,
  QueryView,
  Reply,
  SearchBox,
  StatusChip,
  useLocale,
  UserParagraphs,
  useUrlState,
} from '@mirqat/ui-rtl';
import { Alert, Button, Paper, Stack, Typography } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { AnswerDialog } from './answer-dialog';
import { priorityNames, text, typesText } from './text';

function RequestCard({ request }: { request: ManagedRequestResponse }): ReactNode {
  const { t, format } = useLocale();
  const [isAnswering, setIsAnswering] = useState(false);
  const { user, description, adminResponse, createdAt, priority, assignee } = request;
  return (
    <Stack component={Paper} role="article" spacing={1.5} sx={{ p: PANEL_PADDING }}>
      <RequestSummary request={request} to={`/admin/requests/${request.id}`} />
      <div>
        <UserParagraphs>{description}</UserParagraphs>
      </div>
      {adminResponse && <Reply from={t(serviceFields.adminResponse.label)}>{adminResponse}</Reply>}
      <Stack direction="row" sx={{ flexWrap: 'wrap', alignItems: 'center', gap: 2 }}>
        <Person person={user} detail={<Ltr>{user.email}</Ltr>} />
        <Typography variant="body2" color="textSecondary" sx={{ flex: '1 1 220px' }}>
          {t(text.received, {
            number: String(request.id),
            date: format.date(createdAt),
            priority: priorityNames[priority],
          })}
          <br />
          {assignee ? t(text.assignedTo, { name: isolate(fullName(assignee)) }) : t(text.unassigned)}
        </Typography>
        {priority === 'high' && isRequestOpen(request) && <StatusChip tone="error">{t(text.urgent)}</StatusChip>}
        {request.isOverdue && <StatusChip tone="error">{t(text.overdue)}</StatusChip>}
        {request.isStranded && <StatusChip tone="error">{t(text.stranded)}</StatusChip>}
        <Stack direction="row" spacing={2}>
          <LinkButton to={`/admin/requests/${request.id}`}>{t(text.open)}</LinkButton>
          <Button variant="outlined" onClick={() => setIsAnswering(true)}>
            {t(text.answer)}
          </Button>
        </Stack>
      </Stack>
      {isAnswering && <AnswerDialog request={request} onClose={() => setIsAnswering(false)} />}
    </Stack>
  );
}

/** Stands above the queue for as long as any work waits on a teacher who cannot do it. */
function StrandedNotice({ isShown }: { isShown: boolean }): ReactNode {
  const { t } = useLocale();
  const { data } = useListAllServiceRequestsQuery({ stranded: true, limit: 1 }, { refetchOnMountOrArgChange: true });
  if (!data || (data.total === 0 && !isShown)) return null;
  const toggle = (
    <LinkButton to={isShown ? '/admin/requests' : '/admin/requests?stranded=true'} color="inherit" size="small">
      {t(isShown ? text.showAll : text.showStranded)}
    </LinkButton>
  );
  return (
    <Alert severity="warning" role="note" action={toggle} sx={{ mb: 2, alignItems: 'center' }}>
      {t(text.strandedCount, { total: data.total })}
    </Alert>
  );
}

export function Component(): ReactNode {
  const { t } = useLocale();
  const url = useUrlState();
  const priority = url.choice('priority', REQUEST_PRIORITIES);
  const sort = url.choice('sort', ['newest']) ?? 'queue';
  const stranded = url.text('stranded') === 'true';
  const requests = useListAllServiceRequestsQuery({
    sort,
    q: url.text('q'),
    status: url.choice('status', REQUEST_STATUSES),
    priority,
    stranded: stranded || undefined,
    page: url.page,
    limit: LIST_PAGE_SIZE,
  });
  return (
    <>
      <PageHeading
        title={t(text.title)}
        actions={
          <LinkButton to="/admin/requests/types" variant="outlined">
            {t(typesText.title)}
          </LinkButton>
        }
      />
      <StrandedNotice isShown={stranded} />
      <ListFilters>
        <SearchBox label={t(text.search)} />
        <FilterSelect
          label={t(serviceFields.priority.label)}
          value={priority ?? ''}
          options={[{ value: '', label: t(text.allPriorities) }, ...optionsFrom(priorityNames, t)]}
          onChange={(value) => url.update({ priority: value })}
        />
        <FilterSelect
          label={t(serviceFields.sort.label)}
          value={sort}
          options={optionsFrom({ queue: text.queue, newest: text.newest }, t)}
          onChange={(value) => url.update({ sort: value })}
        />
        <FilterChips label={t(serviceFields.status.label)} name="status" options={optionsFrom(requestStatusNames, t)} />
      </ListFilters>
      <QueryView query={requests} empty={<EmptyState title={t(text.none)} />}>
        {({ items, total }) => (
          <Stack spacing={2}>
            {items.map((request) => (
              <RequestCard key={request.id} request={request} />
            ))}
            <Pager total={total} pageSize={LIST_PAGE_SIZE} />
          </Stack>
        )}
      </QueryView>
    </>
  );
}
