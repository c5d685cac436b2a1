import { useGetServiceRequestQuery, type RequestFileResponse } from '@mirqat/api-client';
import { fullName, serviceFields } from '@mirqat/domain';
import {
  EmptyState,
  FactList,
  LinkButton,
  Ltr,
  PageHeading,
  Panel,
  QueryView,
  Stars,
  TextLink,
  useIdParam,
  useLocale,
  UserText,
} from '@mirqat/ui-rtl';
import { Alert, Box, Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { RequestStatusChip } from './request-status';
import { sideNames, text } from './text';
import { Timeline } from './timeline';

const POLL_EVERY_MS = 20_000;

function Facts({ request }: { request: RequestFileResponse }): ReactNode {
  const { t, pick, format } = useLocale();
  const { id, side, serviceType, student, budget, dueDate, quote, order, rating, revisableUntil } = request;
  const refunded = order?.refundedAmount ?? 0;
  return (
    <Panel title={t(text.facts)}>
      <FactList
        facts={[
          { label: t(text.number), value: <Ltr>{String(id)}</Ltr> },
          {
            label: t(serviceFields.serviceTypeId.label),
            value: <UserText>{pick(serviceType.nameAr, serviceType.name)}</UserText>,
          },
          { label: t(sideNames.student), value: side !== 'student' && <UserText>{fullName(student)}</UserText> },
          { label: t(serviceFields.budget.label), value: format.money(budget) },
          { label: t(text.price), value: quote?.status === 'paid' && format.money(quote.amount) },
          { label: t(serviceFields.refundedAmount.label), value: refunded > 0 && format.money(refunded) },
          { label: t(serviceFields.deadline.label), value: format.day(dueDate) },
          { label: t(text.revisableUntil), value: revisableUntil && format.dateTime(revisableUntil) },
          { label: t(text.rating), value: rating !== null && <Stars rating={rating} /> },
        ]}
      />
    </Panel>
  );
}

function RefundNotice({ request: { side, order } }: { request: RequestFileResponse }): ReactNode {
  const { t } = useLocale();
  return (
    <Alert severity="warning" role="note">
      <div>{t(side === 'student' ? text.myRefundAsked : text.refundAsked)}</div>
      {side === 'admin' && order && <TextLink to={`/admin/orders/${order.id}`}>{t(text.decideRefund)}</TextLink>}
    </Alert>
  );
}

interface Props {
  back: { to: string; label: string };
  /** What this side can do next. */
  children: (request: RequestFileResponse) => ReactNode;
}

/** The request whose id is in the address, as each of the three apps shows it. */
export function RequestPage({ back, children }: Props): ReactNode {
  const { t } = useLocale();
  const query = useGetServiceRequestQuery(
    { id: useIdParam() },
    { pollingInterval: POLL_EVERY_MS, refetchOnMountOrArgChange: true },
  );
  const missing = (
    <EmptyState
      isPage
      title={t(text.notFound)}
      action={
        <LinkButton to={back.to} variant="contained">
          {back.label}
        </LinkButton>
      }
    />
  );
  return (
    <QueryView query={query} isPage refusals={{ 404: missing }}>
      {(request) => (
        <>
          <PageHeading back={back} title={request.title} subtitle={<RequestStatusChip request={request} />} />
          <Box
            sx={{
              display: 'grid',
              gap: 3,
              alignItems: 'start',
              gridTemplateColumns: { xs: 'minmax(0, 1fr)', md: 'minmax(0, 1fr) 340px' },
            }}
          >
            <Stack spacing={3} sx={{ order: { md: 1 } }}>
              {request.isRefundRequested && <RefundNotice request={request} />}
              {children(request)}
              <Facts request={request} />
            </Stack>
            <Stack spacing={3}>
              <Timeline key={request.id} request={request} />
            </Stack>
          </Box>
        </>
      )}
    </QueryView>
  );
}
