import {
  useGetCourseAccessQuery,
  useGetCourseQuery,
  useListMyOrdersQuery,
  usePurchaseCourseMutation,
  type CourseAccessResponse,
  type CourseResponse,
  type IntakeResponse,
  type OrderResponse,
} from '@mirqat/api-client';
import { CourseNotFound, isOnSale } from '@mirqat/courses';
import { LIFETIME, SELF_PACED } from '@mirqat/domain';
import { EmptyState, QueryView, useIdParam, useLocale, useUrlState } from '@mirqat/ui-rtl';
import { useState, type ReactNode } from 'react';
import { Navigate } from 'react-router-dom';
import { CheckoutFrame } from './checkout-frame';
import { ChosenIntake } from './chosen-intake';
import { PaidOrder, PendingOrder, StudyButton } from './order-outcome';
import { OrderSummary } from './order-summary';
import { UnlessPaidLate, UnlessReturning } from './returned-order';
import { text } from './text';
import { useCoupon } from './use-coupon';

interface CheckoutProps {
  course: CourseResponse;
  latest: OrderResponse | undefined;
  intake?: IntakeResponse;
  /** When the buyer's term ends, if this renews it. */
  endsAt?: string | null;
}

function Checkout({ course, latest, intake, endsAt }: CheckoutProps): ReactNode {
  const { t } = useLocale();
  const coupon = useCoupon(course.id, intake?.id, latest?.status === 'failed' ? latest.couponCode : null);
  const [purchase, { reset: forgetCard }] = usePurchaseCourseMutation();
  // It stays as the page first had it, so that one visit cannot pay for two renewals.
  const [renewsFrom] = useState(endsAt ?? undefined);
  const wanted = {
    courseId: course.id,
    intakeId: intake?.id,
    expectedStart: intake?.startsAt ?? SELF_PACED,
    renewsFrom,
  };
  return (
    <CheckoutFrame
      back={{ to: `/course/${course.id}`, label: t(text.back) }}
      latest={latest ?? null}
      price={coupon.price}
      finalPrice={coupon.finalPrice}
      summary={(price) => <OrderSummary course={course} intake={intake} price={price} coupon={coupon} />}
      onPay={(payment, { accessTerm }) =>
        purchase({ purchaseCourseRequest: { ...payment, ...wanted, expectedTerm: accessTerm ?? LIFETIME } })
          .unwrap()
          .finally(forgetCard)
      }
    />
  );
}

interface OutcomeProps {
  course: CourseResponse;
  order: OrderResponse | undefined;
  access: CourseAccessResponse;
  isAccessStale: boolean;
}

/** The buyer's latest order for the course decides what shows, so a reload or a second tab tells the same story. */
function LatestOutcome({ course, order, access: { hasAccess, endsAt }, isAccessStale }: OutcomeProps): ReactNode {
  const { t } = useLocale();
  const url = useUrlState();
  const isJustPaid = order?.status === 'paid' && order.id === url.integer('order');
  const failed = order?.status === 'failed' && !order.flag ? order : undefined;
  const isRenewing =
    Boolean(endsAt) && !isJustPaid && (!hasAccess || url.text('renew') === endsAt || failed !== undefined);
  if (order?.status === 'paid' && order.amount > 0 && !isRenewing)
    return (
      <PaidOrder
        order={order}
        courseId={course.id}
        accessEndsAt={isAccessStale ? undefined : endsAt}
        isJustPaid={isJustPaid}
      />
    );
  if (order?.status === 'pending') return <PendingOrder order={order} />;
  if (hasAccess && !isRenewing)
    return (
      <UnlessReturning>
        <EmptyState isPage title={t(text.owned)} action={<StudyButton courseId={course.id} />} />
      </UnlessReturning>
    );
  if (course.price === 0 || !isOnSale(course))
    return (
      <UnlessReturning>
        <Navigate to={`/course/${course.id}`} replace />
      </UnlessReturning>
    );
  const intakeId = url.integer('intake') ?? failed?.intakeId ?? undefined;
  const keepsPlace = isRenewing && (hasAccess || intakeId === undefined || url.text('renew') === endsAt);
  if (!course.hasIntakes || keepsPlace) return <Checkout course={course} latest={order} endsAt={endsAt} />;
  return (
    <ChosenIntake courseId={course.id} intakeId={intakeId}>
      {(intake) => <Checkout key={intake.id} course={course} latest={order} intake={intake} />}
    </ChosenIntake>
  );
}

function Payment({ course }: { course: CourseResponse }): ReactNode {
  const accessQuery = useGetCourseAccessQuery({ id: course.id });
  return (
    <QueryView query={useListMyOrdersQuery({ courseId: course.id, limit: 1 })} isPage>
      {({ items: [order] }) => (
        <UnlessPaidLate latestId={order?.id}>
          <QueryView query={accessQuery} isPage>
            {(access) => (
              <LatestOutcome course={course} order={order} access={access} isAccessStale={accessQuery.isFetching} />
            )}
          </QueryView>
        </UnlessPaidLate>
      )}
    </QueryView>
  );
}

export function Component(): ReactNode {
  const course = useGetCourseQuery({ id: useIdParam() });
  const missing = (
    <UnlessReturning>
      <CourseNotFound listPath="/courses" />
    </UnlessReturning>
  );
  return (
    <QueryView query={course} isPage refusals={{ 404: missing }}>
      {(data) => <Payment key={data.id} course={data} />}
    </QueryView>
  );
}
