import {
  useCreateCouponMutation,
  useListAllCouponsQuery,
  useListCoursesQuery,
  useUpdateCouponMutation,
} from '@mirqat/api-client';
import { CouponManager, useCouponFilters } from '@mirqat/billing';
import { definePhrases, MAX_PAGE_SIZE } from '@mirqat/domain';
import { useLocale } from '@mirqat/ui-rtl';
import type { ReactNode } from 'react';

const text = definePhrases('allCoupons', {
  intro: {
    ar: 'رموز الموقع ورموز المدرسين. يتحمل المدرس والمنصة الخصم بنسبة نصيب كل منهما.',
    en: 'The site’s coupons and the teachers’. Teacher and platform bear a discount in proportion to their shares.',
  },
});

export function Component(): ReactNode {
  const coupons = useListAllCouponsQuery(useCouponFilters());
  const courses = useListCoursesQuery({ sort: 'popular', limit: MAX_PAGE_SIZE }).data?.items ?? [];
  const [[create], [update]] = [useCreateCouponMutation(), useUpdateCouponMutation()];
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
