import {
  useListAllOrdersQuery,
  useListAllPayoutsQuery,
  useListContentReportsQuery,
  useListFailedJobsQuery,
  type AdminStatsResponse,
} from '@mirqat/api-client';
import { LinkButton, NO_VALUE, Panel, StatusChip, useLocale } from '@mirqat/ui-rtl';
import { Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { text } from './text';

/** Everything that waits for an admin. A count that the stats lack is the total of the list that it links to. */
export function Queues({ stats }: { stats: AdminStatsResponse }): ReactNode {
  const { t, format } = useLocale();
  const refunds = useListAllOrdersQuery({ concern: 'refund-requested', limit: 1 }).data;
  const payouts = useListAllPayoutsQuery({ status: 'requested', limit: 1 }).data;
  const reports = useListContentReportsQuery({ status: 'open', limit: 1 }).data;
  const jobs = useListFailedJobsQuery({ limit: 1 }).data;
  const queues = [
    { to: '/admin/teachers?status=pending', label: text.applications, waiting: stats.pendingApplications },
    { to: '/admin/courses?status=in_review', label: text.reviews, waiting: stats.coursesInReview },
    { to: '/admin/requests?status=pending', label: text.requests, waiting: stats.pendingRequests },
    { to: '/admin/orders?concern=refund-requested', label: text.refunds, waiting: refunds?.total },
    { to: '/admin/payouts?status=requested', label: text.payouts, waiting: payouts?.total },
    { to: '/admin/moderation?status=open', label: text.reports, waiting: reports?.total },
    { to: '/admin/system', label: text.failedJobs, waiting: jobs?.total },
  ];
  return (
    <Panel title={t(text.waiting)}>
      <Stack spacing={1}>
        {queues.map(({ to, label, waiting }) => (
          <LinkButton
            key={to}
            to={to}
            variant="outlined"
            color="inherit"
            sx={{ justifyContent: 'space-between', borderColor: 'divider' }}
          >
            {t(label)}
            <StatusChip tone={waiting ? 'warning' : 'neutral'}>
              {waiting === undefined ? NO_VALUE : format.number(waiting)}
            </StatusChip>
          </LinkButton>
        ))}
      </Stack>
    </Panel>
  );
}
