import { usePriceCourseQuery, type PriceResponse } from '@mirqat/api-client';
import { couponFields } from '@mirqat/domain';
import { failureMessage, StatusChip, useLocale, UserText, useUrlState, type QueryState } from '@mirqat/ui-rtl';
import { Button, FormHelperText, OutlinedInput, Stack } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { text } from './text';

/** The coupon lives in the address, so that it survives a sign-in and a teacher can share it as a link. */
export function usePrice(id: number): { query: QueryState<PriceResponse>; couponError: unknown } {
  const couponCode = useUrlState().text('coupon');
  const plain = usePriceCourseQuery({ id });
  const discounted = usePriceCourseQuery({ id, couponCode }, { skip: !couponCode });
  const couponError = couponCode && discounted.error;
  return { query: couponCode && !couponError && discounted.currentData ? discounted : plain, couponError };
}

export function CouponField({ applied, error }: { applied: string | null; error: unknown }): ReactNode {
  const { t } = useLocale();
  const url = useUrlState();
  const [typed, setTyped] = useState(url.text('coupon') ?? '');
  const apply = (coupon?: string): void => url.update({ coupon }, { replace: true });
  if (applied)
    return (
      <Stack direction="row" sx={{ alignItems: 'center', justifyContent: 'space-between' }}>
        <StatusChip tone="success">
          <UserText>{applied}</UserText>
        </StatusChip>
        <Button size="small" onClick={() => apply()}>
          {t(text.removeCoupon)}
        </Button>
      </Stack>
    );
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        apply(typed.trim());
      }}
    >
      <Stack direction="row" spacing={1}>
        <OutlinedInput
          fullWidth
          value={typed}
          error={Boolean(error)}
          placeholder={t(couponFields.code.label)}
          inputProps={{ 'aria-label': t(couponFields.code.label), autoCapitalize: 'characters', maxLength: 60 }}
          onChange={({ target }) => setTyped(target.value)}
        />
        <Button
          type="submit"
          variant="outlined"
          sx={{ flexShrink: 0 }}
          loading={url.text('coupon') !== undefined && !error}
        >
          {t(text.applyCoupon)}
        </Button>
      </Stack>
      {Boolean(error) && (
        <FormHelperText error role="alert">
          {failureMessage(error, t)}
        </FormHelperText>
      )}
    </form>
  );
}
