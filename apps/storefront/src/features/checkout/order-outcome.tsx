import {
  api,
  DECIDED_ORDER_TAGS,
  useCancelPaymentMutation,
  useGetMyOrderQuery,
  type OrderResponse,
  type StoreDispatch,
} from '@mirqat/api-client';
import {
  EmptyState,
  FactList,
  isolate,
  LinkButton,
  Ltr,
  Panel,
  useLocale,
  useToasts,
  useUrlState,
} from '@mirqat/ui-rtl';
import { Button, CircularProgress, Stack } from '@mui/material';
import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { useDispatch } from 'react-redux';
import { useNavigate } from 'react-router-dom';
import { text } from './text';

const POLL_EVERY_MS = 3000;
const LEAVE_AFTER_MS = 2000;

export function StudyButton({ courseId }: { courseId: number }): ReactNode {
  return (
    <LinkButton to={`/course/${courseId}/content`} variant="contained" color="secondary" size="large">
      {useLocale().t(text.startLearning)}
    </LinkButton>
  );
}

export function PaidOrder({
  order,
  courseId,
  accessEndsAt,
  isJustPaid,
}: {
  order: OrderResponse;
  courseId: number;
  /** Null for life, and undefined while it is not known. */
  accessEndsAt: string | null | undefined;
  isJustPaid: boolean;
}): ReactNode {
  const { t, pick, format } = useLocale();
  const [toasts, navigate] = [useToasts(), useNavigate()];
  const announce = useEffectEvent(() =>
    toasts.success(t(text.paid), t(text.receipt, { number: isolate(order.transactionId) })),
  );
  useEffect(() => {
    if (!isJustPaid) return undefined;
    announce();
    const timer = setTimeout(() => void navigate(`/course/${courseId}`, { replace: true }), LEAVE_AFTER_MS);
    return () => clearTimeout(timer);
  }, [isJustPaid, courseId, navigate]);
  const facts = [
    { label: t(text.amount), value: format.money(order.amount) },
    { label: t(text.transaction), value: <Ltr>{order.transactionId}</Ltr> },
  ];
  const course = isolate(pick(order.titleAr, order.title));
  const description = (
    <>
      {accessEndsAt === null && t(text.paidDetail, { course })}
      {accessEndsAt && t(text.paidUntil, { course, day: format.lastDay(accessEndsAt) })}
      <Panel sx={{ mt: 2, color: 'text.primary' }}>
        <FactList facts={facts} />
      </Panel>
    </>
  );
  return (
    <EmptyState isPage title={t(text.paid)} description={description} action={<StudyButton courseId={courseId} />} />
  );
}

function ChallengeChoices({ id, redirectUrl }: { id: number; redirectUrl: string }): ReactNode {
  const { t } = useLocale();
  const [toasts, url] = [useToasts(), useUrlState()];
  const [cancel, { isLoading }] = useCancelPaymentMutation();
  function giveUp(): void {
    // First, since this page is gone as soon as the order is decided, and the next one tells how it ended.
    url.update({ order: id }, { replace: true });
    cancel({ id }).unwrap().catch(toasts.failure);
  }
  return (
    <Stack direction={{ xs: 'column', sm: 'row' }} spacing={1.5} sx={{ justifyContent: 'center' }}>
      <Button href={redirectUrl} disabled={isLoading} variant="contained" color="secondary" size="large">
        {t(text.resume)}
      </Button>
      <Button variant="outlined" size="large" loading={isLoading} onClick={giveUp}>
        {t(text.anotherCard)}
      </Button>
    </Stack>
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
    dispatch(api.util.invalidateTags(DECIDED_ORDER_TAGS));
    void navigate({ search: `?order=${order.id}` }, { replace: true });
  }, [status, order.id, dispatch, navigate]);
  const action = order.redirectUrl ? (
    <ChallengeChoices id={order.id} redirectUrl={order.redirectUrl} />
  ) : (
    <CircularProgress aria-label={order.message} />
  );
  return (
    <EmptyState
      isPage
      title={t(text.pending)}
      description={order.redirectUrl ? `${order.message}. ${t(text.orCancel)}` : order.message}
      action={action}
    />
  );
}
