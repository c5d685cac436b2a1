import {
  api,
  usePriceCourseQuery,
  type CoursePriceResponse,
  type PriceResponse,
  type StoreDispatch,
} from '@mirqat/api-client';
import { failureMessage, useLocale, useUrlState, type QueryState } from '@mirqat/ui-rtl';
import { useState } from 'react';
import { useDispatch } from 'react-redux';
import { text } from './text';

export interface Coupon {
  price: QueryState<CoursePriceResponse>;
  typed: string;
  /** Why what is typed was refused. */
  error: unknown;
  isChecking: boolean;
  type: (typed: string) => void;
  apply: () => void;
  remove: () => void;
  /** The price with whatever stands in the field, applied or not. It throws if that is refused. */
  finalPrice: (shown: PriceResponse) => Promise<PriceResponse>;
}

/**
 * The coupon lives in the address, so that it survives a sign-in and a teacher can share it as a link. With none there,
 * that of the buyer's last failed attempt is taken up again.
 */
export function useCoupon(id: number, intakeId: number | undefined, earlierCode: string | null): Coupon {
  const { t } = useLocale();
  const url = useUrlState();
  const dispatch = useDispatch<StoreDispatch>();
  const [carried, setCarried] = useState(earlierCode ?? undefined);
  const couponCode = url.text('coupon') ?? carried;
  const [typed, setTyped] = useState(couponCode ?? '');
  const plain = usePriceCourseQuery({ id, intakeId });
  const discounted = usePriceCourseQuery({ id, intakeId, couponCode }, { skip: !couponCode });
  const isCurrent = couponCode !== undefined && typed.trim() === couponCode.trim();

  function choose(coupon: string): void {
    setCarried(undefined);
    url.update({ coupon }, { replace: true });
  }

  async function finalPrice(shown: PriceResponse): Promise<PriceResponse> {
    if (shown.couponCode !== null) return shown;
    const wanted = typed.trim();
    choose(wanted);
    if (!wanted) return shown;
    const asking = api.endpoints.priceCourse.initiate(
      { id, intakeId, couponCode: wanted },
      { subscribe: false, forceRefetch: true },
    );
    const { data, error } = await dispatch(asking);
    if (data && !error) return data;
    const message = t(text.couponRefused, { cause: failureMessage(error, t).replace(/\.$/, '') });
    throw Object.assign(new Error('The coupon has no price'), { statusCode: 400, code: 'NO_PRICE', message });
  }

  return {
    price: couponCode && !discounted.error && discounted.currentData ? discounted : plain,
    typed,
    error: isCurrent && discounted.error,
    isChecking: isCurrent && discounted.isFetching,
    type: setTyped,
    apply: () => (isCurrent ? void discounted.refetch() : choose(typed.trim())),
    remove() {
      setTyped('');
      choose('');
    },
    finalPrice,
  };
}
