import { useUpdateProfileMutation, type CurrentUserResponse } from '@mirqat/api-client';
import { useSite } from '@mirqat/app-shell';
import { accountFields as fields, paymentFields } from '@mirqat/domain';
import { FieldRow, Form, FormError, SubmitButton, TextInput, useApiForm, useLocale, useToasts } from '@mirqat/ui-rtl';
import type { ReactNode } from 'react';
import { text } from './text';

export function ProfileForm({
  user: { id, firstName, lastName, email, phone },
}: {
  user: CurrentUserResponse;
}): ReactNode {
  const { t } = useLocale();
  const sendsSms = useSite().enableSMSNotifications;
  const toasts = useToasts();
  const [updateProfile] = useUpdateProfileMutation();
  const form = useApiForm({
    draftKey: `profile.${id}`,
    defaultValues: { firstName, lastName, email, phone: phone ?? '' },
    async submit(updateProfileRequest) {
      await updateProfile({ updateProfileRequest }).unwrap();
      toasts.success(t(text.updated));
    },
  });
  const { control } = form;
  return (
    <Form form={form}>
      <FieldRow>
        <TextInput control={control} name="firstName" field={fields.firstName} autoComplete="given-name" />
        <TextInput control={control} name="lastName" field={fields.lastName} autoComplete="family-name" />
      </FieldRow>
      <TextInput
        control={control}
        name="email"
        field={fields.email}
        hint={t(text.emailHint)}
        type="email"
        autoComplete="email"
        isLtr
      />
      {(sendsSms || phone) && (
        <TextInput
          control={control}
          name="phone"
          field={paymentFields.phone}
          hint={sendsSms ? t(text.phoneHint) : undefined}
          type="tel"
          autoComplete="tel"
          isLtr
          isOptional
        />
      )}
      <FormError form={form} title={t(text.updateFailed)} />
      <SubmitButton form={form} sx={{ alignSelf: 'flex-start' }}>
        {t(text.saveProfile)}
      </SubmitButton>
    </Form>
  );
}
