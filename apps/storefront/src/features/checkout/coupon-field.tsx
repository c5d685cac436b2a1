import { couponFields } from '@mirqat/domain';
import { failureMessage, StatusChip, useLocale, UserText } from '@mirqat/ui-rtl';
import { Button, FormHelperText, OutlinedInput, Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { text } from './text';
import type { Coupon } from './use-coupon';

export function CouponField({ applied, coupon }: { applied: string | null; coupon: Coupon }): ReactNode {
  const { t } = useLocale();
  const { typed, error, isChecking, type, apply, remove } = coupon;
  if (applied)
    return (
      <Stack direction="row" sx={{ alignItems: 'center', justifyContent: 'space-between' }}>
        <StatusChip tone="success">
          <UserText>{applied}</UserText>
        </StatusChip>
        <Button size="small" onClick={remove}>
          {t(text.removeCoupon)}
        </Button>
      </Stack>
    );
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        apply();
      }}
    >
      <Stack direction="row" spacing={1}>
        <OutlinedInput
          fullWidth
          value={typed}
          error={Boolean(error)}
          placeholder={t(couponFields.code.label)}
          inputProps={{ 'aria-label': t(couponFields.code.label), autoCapitalize: 'characters', maxLength: 60 }}
          onChange={({ target }) => type(target.value)}
        />
        <Button type="submit" variant="outlined" sx={{ flexShrink: 0 }} loading={isChecking}>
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
