import {
  useCreateMyCouponMutation,
  useListMyCouponsQuery,
  useListTaughtCoursesQuery,
  useUpdateMyCouponMutation,
} from '@mirqat/api-client';
import { CouponManager, useCouponFilters } from '@mirqat/billing';
import { definePhrases, MAX_PAGE_SIZE } from '@mirqat/domain';
import { useLocale } from '@mirqat/ui-rtl';
import type { ReactNode } from 'react';

const text = definePhrases('myCoupons', {
  intro: {
    ar: 'تعمل على دوراتك وحدها، ويُحسب نصيبك من المبلغ بعد الخصم.',
    en: 'They work on your courses alone. Your share is of the amount after the discount.',
  },
});

export function Component(): ReactNode {
  const coupons = useListMyCouponsQuery(useCouponFilters());
  const courses =
    useListTaughtCoursesQuery({ among: 'owner', status: 'published', limit: MAX_PAGE_SIZE }).data?.items ?? [];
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
