import { usePurchaseCourseMutation, type CourseResponse } from '@mirqat/api-client';
import { useCurrentUser } from '@mirqat/app-shell';
import { accountFields, maskCardCode, maskCardExpiry, maskCardNumber, paymentFields } from '@mirqat/domain';
import {
  FieldRow,
  Form,
  FormError,
  sitePageNames,
  SubmitButton,
  TextInput,
  TextLink,
  useApiForm,
  useLocale,
  useUrlState,
} from '@mirqat/ui-rtl';
import { Box, Stack, Typography } from '@mui/material';
import { Lock } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { TestCardsNotice } from './test-cards-notice';
import { text } from './text';

export function CardForm({ course }: { course: CourseResponse }): ReactNode {
  const url = useUrlState();
  const { t, format } = useLocale();
  const { user } = useCurrentUser();
  const [purchase, { reset: forgetCard }] = usePurchaseCourseMutation();
  const [decline, setDecline] = useState<string | null>(null);
  const form = useApiForm({
    draftKey: 'checkout',
    draftOf: ({ cardDetails: { holderName }, customerInfo }) => ({
      cardDetails: { holderName, number: '', expiry: '', cvv: '' },
      customerInfo,
    }),
    defaultValues: {
      cardDetails: { holderName: '', number: '', expiry: '', cvv: '' },
      customerInfo: { email: user?.email ?? '', phone: '' },
    },
    async submit({ cardDetails, customerInfo }) {
      setDecline(null);
      url.update({ order: undefined }, { replace: true });
      const card = { ...cardDetails, number: cardDetails.number.replaceAll(' ', '') };
      const request = { courseId: course.id, expectedAmount: course.price, cardDetails: card, customerInfo };
      const order = await purchase({ purchaseCourseRequest: request }).unwrap().finally(forgetCard);
      if (order.status === 'failed') setDecline(order.message);
      else if (order.redirectUrl) location.assign(order.redirectUrl);
      else url.update({ order: order.id }, { replace: true });
    },
  });
  const { control } = form;
  return (
    <Form form={form}>
      <TestCardsNotice />
      <TextInput
        control={control}
        name="cardDetails.holderName"
        field={paymentFields.holderName}
        autoComplete="cc-name"
      />
      <TextInput
        control={control}
        name="cardDetails.number"
        field={paymentFields.number}
        mask={maskCardNumber}
        inputMode="numeric"
        autoComplete="cc-number"
        isLtr
      />
      <Box sx={{ display: 'grid', gap: 2.5, gridTemplateColumns: 'repeat(2, minmax(0, 1fr))' }}>
        <TextInput
          control={control}
          name="cardDetails.expiry"
          field={paymentFields.expiry}
          mask={maskCardExpiry}
          placeholder="MM/YY"
          inputMode="numeric"
          autoComplete="cc-exp"
          isLtr
        />
        <TextInput
          control={control}
          name="cardDetails.cvv"
          field={paymentFields.cvv}
          mask={maskCardCode}
          inputMode="numeric"
          autoComplete="cc-csc"
          isLtr
        />
      </Box>
      <FieldRow>
        <TextInput
          control={control}
          name="customerInfo.email"
          field={accountFields.email}
          type="email"
          autoComplete="email"
          isLtr
        />
        <TextInput
          control={control}
          name="customerInfo.phone"
          field={paymentFields.phone}
          type="tel"
          placeholder="05XXXXXXXX"
          autoComplete="tel"
          isLtr
        />
      </FieldRow>
      <FormError form={{ ...form, error: form.error ?? decline }} title={t(text.failed)} />
      <SubmitButton form={form} color="secondary" size="large">
        {t(text.pay, { amount: format.money(course.price) })}
      </SubmitButton>
      <Stack
        direction="row"
        spacing={1}
        sx={{ alignItems: 'center', justifyContent: 'center', color: 'text.secondary' }}
      >
        <Lock size={16} />
        <Typography variant="body2">{t(text.cardNotKept)}</Typography>
      </Stack>
      <Stack
        direction="row"
        sx={{
          flexWrap: 'wrap',
          justifyContent: 'center',
          columnGap: 1.5,
          typography: 'body2',
          color: 'text.secondary',
        }}
      >
        {t(text.consent)}
        {(['terms', 'privacy', 'refund'] as const).map((page) => (
          <TextLink key={page} to={`/${page}`} target="_blank" underline="always">
            {t(sitePageNames[page])}
          </TextLink>
        ))}
      </Stack>
    </Form>
  );
}
