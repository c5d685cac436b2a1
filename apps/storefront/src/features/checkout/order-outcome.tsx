import { api, useGetMyOrderQuery, type OrderResponse, type StoreDispatch } from '@mirqat/api-client';
import { EmptyState, FactList, isolate, LinkButton, Ltr, Panel, useLocale } from '@mirqat/ui-rtl';
import { Button, CircularProgress } from '@mui/material';
import { useEffect, type ReactNode } from 'react';
import { useDispatch } from 'react-redux';
import { useNavigate } from 'react-router-dom';
import { text } from './text';

const POLL_EVERY_MS = 3000;

export function StudyButton({ courseId }: { courseId: number }): ReactNode {
  return (
    <LinkButton to={`/course/${courseId}/content`} variant="contained" color="secondary" size="large">
      {useLocale().t(text.startLearning)}
    </LinkButton>
  );
}

export function PaidOrder({ order, courseId }: { order: OrderResponse; courseId: number }): ReactNode {
  const { t, pick, format } = useLocale();
  const facts = [
    { label: t(text.amount), value: format.money(order.amount) },
    { label: t(text.transaction), value: <Ltr>{order.transactionId}</Ltr> },
  ];
  const description = (
    <>
      {t(text.paidDetail, { course: isolate(pick(order.titleAr, order.title)) })}
      <Panel sx={{ mt: 2, color: 'text.primary' }}>
        <FactList facts={facts} />
      </Panel>
    </>
  );
  return (
    <EmptyState isPage title={t(text.paid)} description={description} action={<StudyButton courseId={courseId} />} />
  );
}

/** Watches an undecided order, and refreshes the page's data once it is decided. */
export function PendingOrder({ order }: { order: OrderResponse }): ReactNode {
  const { t } = useLocale();
  const dispatch = useDispatch<StoreDispatch>();
  const navigate = useNavigate();
  const { status } = useGetMyOrderQuery({ id: order.id }, { pollingInterval: POLL_EVERY_MS }).currentData ?? order;
  useEffect(() => {
    if (status === 'pending') return;
    dispatch(api.util.invalidateTags(['Payments', 'Access', 'Enrollments']));
    void navigate({ search: `?order=${order.id}` }, { replace: true });
  }, [status, order.id, dispatch, navigate]);
  const action = order.redirectUrl ? (
    <Button href={order.redirectUrl} variant="contained" color="secondary" size="large">
      {t(text.resume)}
    </Button>
  ) : (
    <CircularProgress aria-label={order.message} />
  );
  return <EmptyState isPage title={t(text.pending)} description={order.message} action={action} />;
}
