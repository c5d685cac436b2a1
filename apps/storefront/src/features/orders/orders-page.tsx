import { useListMyOrdersQuery, useRequestRefundMutation, type OrderResponse } from '@mirqat/api-client';
import { isolate } from '@mirqat/domain';
import {
  EmptyState,
  LinkButton,
  LIST_PAGE_SIZE,
  Ltr,
  OrderStatusChip,
  PageHeading,
  Pager,
  Panel,
  QueryView,
  ReasonDialog,
  Rows,
  useLocale,
  UserText,
  useUrlState,
  words,
  type Locale,
} from '@mirqat/ui-rtl';
import { Box, Button, Stack, Typography } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { text } from './text';

function noteOf(order: OrderResponse, { t, format }: Locale): string | null {
  const { status, flag, message, refundedAmount, refundRequest, refundRejection } = order;
  if (flag) return message;
  if (refundedAmount > 0) return t(text.refunded, { amount: format.money(refundedAmount) });
  if (refundRequest === 'open') return t(text.requested);
  if (refundRejection !== null) return t(text.declined, { reason: isolate(refundRejection) });
  return status === 'paid' ? null : message;
}

function OrderRow({ order }: { order: OrderResponse }): ReactNode {
  const locale = useLocale();
  const { t, pick, format } = locale;
  const [requestRefund] = useRequestRefundMutation();
  const [isAsking, setIsAsking] = useState(false);
  const { id, amount, status, refundableUntil } = order;
  const note = noteOf(order, locale);
  return (
    <Stack component="li" spacing={0.5}>
      <Stack direction="row" sx={{ alignItems: 'baseline', justifyContent: 'space-between', gap: 1 }}>
        <Typography variant="h3" component="h2" sx={{ minWidth: 0 }}>
          <UserText>{pick(order.titleAr, order.title)}</UserText>
        </Typography>
        <OrderStatusChip status={status} />
      </Stack>
      <Typography variant="body2" color="textSecondary">
        {amount > 0 ? format.money(amount) : t(words.free)} · {format.date(order.createdAt)}
        <br />
        <Ltr>{order.transactionId}</Ltr>
      </Typography>
      {note && <Typography variant="body2">{note}</Typography>}
      <Stack direction="row" sx={{ flexWrap: 'wrap', gap: 1, '& > *': { mt: 0.5 } }}>
        {order.hasDocument && (
          <LinkButton to={`/orders/${id}/invoice`} size="small" variant="outlined">
            {t(text.document)}
          </LinkButton>
        )}
        {status === 'pending' && (
          <LinkButton to={`${order.paymentPath}?order=${id}`} size="small" variant="contained">
            {t(text.finish)}
          </LinkButton>
        )}
        {refundableUntil && (
          <Button size="small" onClick={() => setIsAsking(true)}>
            {t(text.askRefund)}
          </Button>
        )}
      </Stack>
      {isAsking && refundableUntil && (
        <ReasonDialog
          title={t(text.askRefund)}
          consequence={t(text.askConsequence, { date: format.dateTime(refundableUntil) })}
          submitLabel={t(text.send)}
          draftKey={`refund-request.${id}`}
          onSubmit={(reasonRequest) => requestRefund({ id, reasonRequest }).unwrap()}
          onClose={() => setIsAsking(false)}
        />
      )}
    </Stack>
  );
}

export function Component(): ReactNode {
  const { t } = useLocale();
  const orders = useListMyOrdersQuery({ page: useUrlState().page, limit: LIST_PAGE_SIZE });
  const browse = (
    <LinkButton to="/courses" variant="contained">
      {t(text.browse)}
    </LinkButton>
  );
  return (
    <Box sx={{ maxWidth: 800, mx: 'auto' }}>
      <PageHeading title={t(text.title)} />
      <Panel isFlush>
        <QueryView query={orders} empty={<EmptyState title={t(text.none)} action={browse} />}>
          {({ items, total }) => (
            <>
              <Rows sx={{ mt: '-1px' }}>
                {items.map((order) => (
                  <OrderRow key={order.id} order={order} />
                ))}
              </Rows>
              <Pager total={total} pageSize={LIST_PAGE_SIZE} />
            </>
          )}
        </QueryView>
      </Panel>
    </Box>
  );
}
