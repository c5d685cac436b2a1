import { useVerifyEmailMutation } from '@mirqat/api-client';
import { ResendVerificationButton, useCurrentUser } from '@mirqat/app-shell';
import { isolate } from '@mirqat/domain';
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
import { Alert } from '@mui/material';
import type { ReactNode } from 'react';
import { Navigate } from 'react-router-dom';
import { text } from './text';

/** After a link failed. It may have been for another account, so the one that is signed in is named. */
function WayOn(): ReactNode {
  const { t } = useLocale();
  const { user } = useCurrentUser();
  if (!user) return <LinkButton to="/settings">{t(text.newLink)}</LinkButton>;
  if (!user.isEmailVerified) return <ResendVerificationButton>{t(text.newLink)}</ResendVerificationButton>;
  return (
    <>
      <Alert severity="info">{t(text.verifiedBefore, { email: isolate(user.email) })}</Alert>
      <LinkButton to="/">{t(text.carryOn)}</LinkButton>
    </>
  );
}

/** It takes a press, because mail filters open links, and one must not vouch for an address by itself. */
export function Component(): ReactNode {
  const { t } = useLocale();
  const token = useUrlState().text('token') ?? '';
  const [verify, { isSuccess }] = useVerifyEmailMutation();
  const form = useApiForm({ defaultValues: {}, submit: () => verify({ verifyEmailRequest: { token } }).unwrap() });
  if (!token) return <Navigate to="/settings" replace />;
  if (isSuccess)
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
        {form.error && <WayOn />}
      </Form>
    </>
  );
}
