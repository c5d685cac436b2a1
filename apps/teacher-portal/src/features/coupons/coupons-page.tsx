import {
  useCreateMyCouponMutation,
  useListMyCouponsQuery,
  useListTaughtCoursesQuery,
  useUpdateMyCouponMutation,
} from '@mirqat/api-client';
import { CouponManager } from '@mirqat/billing';
import { definePhrases, MAX_PAGE_SIZE } from '@mirqat/domain';
import { LIST_PAGE_SIZE, useLocale, useUrlState } from '@mirqat/ui-rtl';
import type { ReactNode } from 'react';

const text = definePhrases('myCoupons', {
  intro: {
    ar: 'تعمل على دوراتك وحدها، ويُحسب نصيبك من المبلغ بعد الخصم.',
    en: 'They work on your courses alone. Your share is of the amount after the discount.',
  },
});

export function Component(): ReactNode {
  const coupons = useListMyCouponsQuery({ page: useUrlState().page, limit: LIST_PAGE_SIZE });
  const courses = useListTaughtCoursesQuery({ status: 'published', limit: MAX_PAGE_SIZE }).data?.items ?? [];
  const [[create], [update]] = [useCreateMyCouponMutation(), useUpdateMyCouponMutation()];
  return (
    <CouponManager
      intro={useLocale().t(text.intro)}
      query={coupons}
      courses={courses}
      onCreate={(createCouponRequest) => create({ createCouponRequest }).unwrap()}
      onSetActive={(request) => update(request).unwrap()}
    />
  );
}
