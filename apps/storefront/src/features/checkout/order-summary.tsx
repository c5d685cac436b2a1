import type { CoursePriceResponse, CourseResponse, IntakeResponse, PriceResponse } from '@mirqat/api-client';
import { intakeDates, termLabel } from '@mirqat/courses';
import { fullName } from '@mirqat/domain';
import { CourseCover, FactList, Panel, useLocale, UserText } from '@mirqat/ui-rtl';
import { Box, Divider, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { CouponField } from './coupon-field';
import { text } from './text';
import type { Coupon } from './use-coupon';

export function OrderTotal({
  price: { amount, vat, vatPercent },
  note,
}: {
  price: PriceResponse;
  note: string;
}): ReactNode {
  const { t, format } = useLocale();
  return (
    <div>
      <Stack direction="row" sx={{ alignItems: 'baseline', justifyContent: 'space-between' }}>
        <Typography variant="subtitle1">{t(text.total)}</Typography>
        <Typography variant="h2" component="p" color="primary">
          {format.money(amount)}
        </Typography>
      </Stack>
      {vat > 0 && (
        <Typography variant="body2">
          {t(text.vat, { percent: format.percent(vatPercent), amount: format.money(vat) })}
        </Typography>
      )}
      <Typography variant="body2" color="textSecondary">
        {note}
      </Typography>
    </div>
  );
}

interface Props {
  course: CourseResponse;
  intake?: IntakeResponse;
  price: CoursePriceResponse;
  coupon: Coupon;
}

export function OrderSummary({ course, intake, price: pricing, coupon }: Props): ReactNode {
  const locale = useLocale();
  const { t, pick, format } = locale;
  const { price, teacher } = course;
  const { amount, discount, couponCode, accessTerm, accessEndsAt, renewsFrom } = pricing;
  const note =
    accessTerm && accessEndsAt
      ? t(text.termUntil, { term: termLabel(accessTerm, t), day: format.lastDay(accessEndsAt) })
      : t(text.lifetime);
  const listPrice = Math.max(price, course.originalPrice ?? 0);
  return (
    <Panel title={t(text.summary)}>
      <Stack spacing={2} divider={<Divider />}>
        <Stack direction="row" spacing={2} sx={{ alignItems: 'center' }}>
          <CourseCover url={course.thumbnailUrl} sx={{ width: 104, borderRadius: 0.75 }} />
          <Box sx={{ minWidth: 0 }}>
            <Typography variant="subtitle1">
              <UserText>{pick(course.titleAr, course.title)}</UserText>
            </Typography>
            {teacher && (
              <Typography variant="body2" color="textSecondary">
                <UserText>{fullName(teacher)}</UserText>
              </Typography>
            )}
          </Box>
        </Stack>
        {intake && (
          <FactList
            facts={[
              { label: t(text.intake), value: <UserText>{intake.name}</UserText> },
              { label: t(text.intakeDates), value: intakeDates(intake, locale) },
            ]}
          />
        )}
        {renewsFrom && <FactList facts={[{ label: t(text.presentEnd), value: format.lastDay(renewsFrom) }]} />}
        <CouponField applied={couponCode} coupon={coupon} />
        {listPrice > amount && (
          <FactList
            facts={[
              { label: t(text.listPrice), value: format.money(listPrice) },
              { label: t(text.discount), value: listPrice > price && format.money(listPrice - price) },
              { label: t(text.couponDiscount), value: discount > 0 && format.money(discount) },
            ]}
          />
        )}
        <OrderTotal price={pricing} note={note} />
      </Stack>
    </Panel>
  );
}
