import { useRequestPasswordResetMutation } from '@mirqat/api-client';
import { accountFields } from '@mirqat/domain';
import {
  EmptyState,
  Form,
  FormError,
  LinkButton,
  PageHeading,
  SubmitButton,
  TextInput,
  useApiForm,
  useLocale,
} from '@mirqat/ui-rtl';
import type { ReactNode } from 'react';
import { text } from './text';

export function Component(): ReactNode {
  const { t } = useLocale();
  const [requestReset, { isSuccess }] = useRequestPasswordResetMutation();
  const form = useApiForm({
    defaultValues: { email: '' },
    submit: (forgotPasswordRequest) => requestReset({ forgotPasswordRequest }).unwrap(),
  });
  if (isSuccess)
    return (
      <EmptyState
        isPage
        title={t(text.sentTitle)}
        description={t(text.sentDetail)}
        action={<LinkButton to="/auth">{t(text.signIn)}</LinkButton>}
      />
    );
  return (
    <>
      <PageHeading
        back={{ to: '/auth', label: t(text.signIn) }}
        title={t(text.forgotTitle)}
        subtitle={t(text.forgotIntro)}
      />
      <Form form={form}>
        <TextInput
          control={form.control}
          name="email"
          field={accountFields.email}
          type="email"
          autoComplete="email"
          isLtr
        />
        <FormError form={form} />
        <SubmitButton form={form} size="large">
          {t(text.sendLink)}
        </SubmitButton>
      </Form>
    </>
  );
}
