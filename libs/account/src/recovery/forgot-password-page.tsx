import { useRequestPasswordResetMutation } from '@mirqat/api-client';
import { useSite } from '@mirqat/app-shell';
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
import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { text } from './text';

export function Component(): ReactNode {
  const { t } = useLocale();
  const { isEmailConfigured, storefrontUrl } = useSite();
  const [requestReset, { isSuccess }] = useRequestPasswordResetMutation();
  const form = useApiForm({
    defaultValues: { email: '' },
    submit: (forgotPasswordRequest) => requestReset({ forgotPasswordRequest }).unwrap(),
  });
  if (isSuccess && !isEmailConfigured)
    return (
      <EmptyState
        isPage
        title={t(text.keptTitle)}
        description={t(text.keptDetail)}
        action={<Button href={`${storefrontUrl}/support`}>{t(text.support)}</Button>}
      />
    );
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
        subtitle={t(isEmailConfigured ? text.forgotIntro : text.introWithoutMail)}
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
          {t(isEmailConfigured ? text.sendLink : text.askForLink)}
        </SubmitButton>
      </Form>
    </>
  );
}
