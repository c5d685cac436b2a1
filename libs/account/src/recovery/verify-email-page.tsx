import { useVerifyEmailMutation } from '@mirqat/api-client';
import { useCurrentUser } from '@mirqat/app-shell';
import {
  EmptyState,
  Form,
  FormError,
  LinkButton,
  PageHeading,
  SubmitButton,
  useApiForm,
  useLocale,
  useUrlState,
} from '@mirqat/ui-rtl';
import type { ReactNode } from 'react';
import { Navigate } from 'react-router-dom';
import { text } from './text';

/** It takes a press, because mail filters open links, and one must not vouch for an address by itself. */
export function Component(): ReactNode {
  const { t } = useLocale();
  const token = useUrlState().text('token') ?? '';
  const [verify, { isSuccess }] = useVerifyEmailMutation();
  const form = useApiForm({ defaultValues: {}, submit: () => verify({ verifyEmailRequest: { token } }).unwrap() });
  const isUsedAlready = useCurrentUser().user?.isEmailVerified && form.error;
  if (!token) return <Navigate to="/settings" replace />;
  if (isSuccess || isUsedAlready)
    return (
      <EmptyState
        isPage
        title={t(text.verified)}
        action={
          <LinkButton to="/" variant="contained">
            {t(text.carryOn)}
          </LinkButton>
        }
      />
    );
  return (
    <>
      <PageHeading title={t(text.verifyTitle)} subtitle={t(text.verifyIntro)} />
      <Form form={form}>
        <FormError form={form} />
        <SubmitButton form={form} size="large">
          {t(text.verify)}
        </SubmitButton>
        {form.error && <LinkButton to="/settings">{t(text.newLink)}</LinkButton>}
      </Form>
    </>
  );
}
