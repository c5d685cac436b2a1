import {
  useGetCheckoutOptionsQuery,
  useGetCourseAccessQuery,
  useGetCourseQuery,
  useListMyOrdersQuery,
  type CourseResponse,
} from '@mirqat/api-client';
import { CourseNotFound, useIdParam } from '@mirqat/app-shell';
import { EmptyState, PageHeading, Panel, QueryView, useLocale, useUrlState } from '@mirqat/ui-rtl';
import { Alert, AlertTitle, Box } from '@mui/material';
import type { ReactNode } from 'react';
import { Navigate } from 'react-router-dom';
import { CardForm } from './card-form';
import { usePrice } from './coupon-field';
import { PaidOrder, PendingOrder, StudyButton } from './order-outcome';
import { OrderSummary } from './order-summary';
import { text } from './text';

function Checkout({ course, earlierDecline }: { course: CourseResponse; earlierDecline: string | null }): ReactNode {
  const { t } = useLocale();
  const { query, couponError } = usePrice(course.id);
  const options = useGetCheckoutOptionsQuery();
  return (
    <Box sx={{ maxWidth: 980, mx: 'auto' }}>
      <PageHeading back={{ to: `/course/${course.id}`, label: t(text.back) }} title={t(text.title)} />
      {/* On top, because a buyer who comes back from their bank lands there. */}
      {earlierDecline && (
        <Alert severity="error" sx={{ mb: 3 }}>
          <AlertTitle sx={{ fontWeight: 700 }}>{t(text.failed)}</AlertTitle>
          {earlierDecline}
        </Alert>
      )}
      <QueryView query={query}>
        {(price) => (
          <Box
            sx={{
              display: 'grid',
              gap: 3,
              alignItems: 'start',
              gridTemplateColumns: { xs: 'minmax(0, 1fr)', md: 'minmax(0, 1fr) 360px' },
            }}
          >
            <Box sx={{ order: { md: 1 } }}>
              <OrderSummary course={course} price={price} couponError={couponError} />
            </Box>
            <Panel title={t(text.card)}>
              <QueryView query={options}>
                {(data) => <CardForm courseId={course.id} price={price} options={data} />}
              </QueryView>
            </Panel>
          </Box>
        )}
      </QueryView>
    </Box>
  );
}

/** The buyer's latest order for the course decides what shows, so a reload or a second tab tells the same story. */
function Payment({ course }: { course: CourseResponse }): ReactNode {
  const { t } = useLocale();
  const returnedOrderId = useUrlState().integer('order');
  const orders = useListMyOrdersQuery({ courseId: course.id, limit: 1 });
  const hasAccess = useGetCourseAccessQuery({ id: course.id }).currentData?.hasAccess;
  return (
    <QueryView query={orders} isPage>
      {({ items: [order] }) => {
        if (order?.status === 'paid' && order.amount > 0)
          return <PaidOrder order={order} courseId={course.id} isJustPaid={order.id === returnedOrderId} />;
        if (order?.status === 'pending') return <PendingOrder order={order} />;
        if (hasAccess) return <EmptyState isPage title={t(text.owned)} action={<StudyButton courseId={course.id} />} />;
        if (course.price === 0 || !course.isPublished) return <Navigate to={`/course/${course.id}`} replace />;
        return (
          <Checkout course={course} earlierDecline={order && order.id === returnedOrderId ? order.message : null} />
        );
      }}
    </QueryView>
  );
}

export function Component(): ReactNode {
  const course = useGetCourseQuery({ id: useIdParam() });
  return (
    <QueryView query={course} isPage refusals={{ 404: <CourseNotFound listPath="/courses" /> }}>
      {(data) => <Payment key={data.id} course={data} />}
    </QueryView>
  );
}
