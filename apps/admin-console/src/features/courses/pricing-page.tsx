import { useListAllServiceRequestsQuery, type ManagedRequestResponse } from '@mirqat/api-client';
import { serviceFields } from '@mirqat/domain';
import { requestStatusNames, RequestSummary } from '@mirqat/service-requests';
import {
  EmptyState,
  LinkButton,
  LIST_PAGE_SIZE,
  ListFilters,
  ListPanel,
  Ltr,
  PageHeading,
  Person,
  Reply,
  SearchBox,
  StatusChip,
  UrlTabs,
  useLocale,
  UserParagraphs,
  UserText,
  useUrlState,
  words,
} from '@mirqat/ui-rtl';
import { Button, Dialog, DialogActions, DialogContent, DialogTitle, Stack } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { CourseStats } from './course-parts';
import { CoursePrices } from './course-prices';
import { text as managing } from './management-text';
import { priorityNames, text } from './pricing-text';

function RequestDialog({ request, onClose }: { request: ManagedRequestResponse; onClose: () => void }): ReactNode {
  const { t } = useLocale();
  const { id, user, description, adminResponse } = request;
  return (
    <Dialog open fullWidth onClose={onClose}>
      <DialogTitle>{t(text.requestDetails)}</DialogTitle>
      <DialogContent>
        <Stack spacing={2}>
          <Person person={user} detail={<Ltr>{user.email}</Ltr>} />
          <RequestSummary request={request} />
          <div>
            <UserParagraphs>{description}</UserParagraphs>
          </div>
          {adminResponse && <Reply from={t(serviceFields.adminResponse.label)}>{adminResponse}</Reply>}
        </Stack>
      </DialogContent>
      <DialogActions>
        <Button color="inherit" onClick={onClose}>
          {t(words.close)}
        </Button>
        <LinkButton to={`/admin/requests/${id}`}>{t(text.openRequest)}</LinkButton>
      </DialogActions>
    </Dialog>
  );
}

function Requests(): ReactNode {
  const { t, pick, format } = useLocale();
  const url = useUrlState();
  const requests = useListAllServiceRequestsQuery({ q: url.text('q'), page: url.page, limit: LIST_PAGE_SIZE });
  const [opened, setOpened] = useState<ManagedRequestResponse | null>(null);
  // This table knows three states. The details give the exact one.
  const statusOf = ({ status }: ManagedRequestResponse): ReactNode =>
    status === 'completed' || status === 'in_progress' ? (
      <StatusChip tone={status === 'completed' ? 'success' : 'warning'}>{t(requestStatusNames[status])}</StatusChip>
    ) : (
      <StatusChip tone="neutral">{t(text.new)}</StatusChip>
    );
  return (
    <>
      <ListFilters>
        <SearchBox label={t(text.searchRequests)} />
      </ListFilters>
      <ListPanel
        label={t(text.services)}
        query={requests}
        pageSize={LIST_PAGE_SIZE}
        empty={<EmptyState title={t(text.noRequests)} />}
        columns={[
          { header: t(text.user), cell: ({ user }) => <Person person={user} detail={<Ltr>{user.email}</Ltr>} /> },
          {
            header: t(text.serviceType),
            cell: ({ serviceType }) => <UserText>{pick(serviceType.nameAr, serviceType.name)}</UserText>,
          },
          { header: t(text.date), cell: ({ createdAt }) => format.date(createdAt) },
          { header: t(serviceFields.status.label), cell: statusOf },
          { header: t(serviceFields.priority.label), cell: ({ priority }) => t(priorityNames[priority]) },
          {
            header: t(managing.actions),
            isActions: true,
            cell: (request) => (
              <Button size="small" onClick={() => setOpened(request)}>
                {t(text.details)}
              </Button>
            ),
          },
        ]}
      />
      {opened && <RequestDialog request={opened} onClose={() => setOpened(null)} />}
    </>
  );
}

export function Component(): ReactNode {
  const { t } = useLocale();
  return (
    <>
      <PageHeading title={t(text.title)} />
      <CourseStats />
      <UrlTabs
        label={t(text.title)}
        resets={['q']}
        tabs={[
          { value: 'courses', label: t(text.courses), content: <CoursePrices pageSize={LIST_PAGE_SIZE} /> },
          { value: 'services', label: t(text.services), content: <Requests /> },
        ]}
      />
    </>
  );
}
