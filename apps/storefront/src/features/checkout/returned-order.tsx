import { useGetMyOrderQuery } from '@mirqat/api-client';
import { isolate } from '@mirqat/domain';
import { EmptyState, LinkButton, QueryView, useLocale, useUrlState } from '@mirqat/ui-rtl';
import { Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { PendingOrder } from './order-outcome';
import { text } from './text';

function Outcome({ id, children }: { id: number; children: ReactNode }): ReactNode {
  const { t, pick } = useLocale();
  const { pathname } = useLocation();
  return (
    <QueryView query={useGetMyOrderQuery({ id })} isPage refusals={{ 404: children }}>
      {(order) => {
        if (order.paymentPath !== pathname || order.status === 'paid') return children;
        if (order.status === 'pending') return <PendingOrder order={order} />;
        const about = { title: isolate(pick(order.titleAr, order.title)), number: isolate(order.transactionId) };
        return (
          <EmptyState
            isPage
            title={t(order.flag === 'late' ? text.paidLate : text.notBought)}
            description={
              <>
                {order.message}
                <Typography variant="body2" sx={{ mt: 1 }}>
                  {t(text.aboutOrder, about)}
                </Typography>
              </>
            }
            action={
              <LinkButton to="/orders" variant="contained">
                {t(text.myOrders)}
              </LinkButton>
            }
          />
        );
      }}
    </QueryView>
  );
}

/** Wraps what a payment page shows once there is nothing to pay for. A buyer back from their bank is told of their money instead. */
export function UnlessReturning({ children }: { children: ReactNode }): ReactNode {
  const id = useUrlState().integer('order');
  return id ? <Outcome id={id}>{children}</Outcome> : children;
}

/** Wraps a page that tells of the latest order. A buyer who has just paid an earlier one is told that it goes back. */
export function UnlessPaidLate({ latestId = 0, children }: { latestId?: number; children: ReactNode }): ReactNode {
  const id = useUrlState().integer('order') ?? latestId;
  const isEarlier = id < latestId;
  const { currentData: earlier, isLoading } = useGetMyOrderQuery({ id }, { skip: !isEarlier });
  return isEarlier && (isLoading || earlier?.flag) ? <Outcome id={id}>{children}</Outcome> : children;
}
