import { useResetPasswordMutation } from '@mirqat/api-client';
import {
  Form,
  FormError,
  LinkButton,
  PageHeading,
  SubmitButton,
  useApiForm,
  useLocale,
  useToasts,
  useUrlState,
} from '@mirqat/ui-rtl';
import type { ReactNode } from 'react';
import { Navigate, useNavigate } from 'react-router-dom';
import { ReplacementPasswordInputs } from '../password-fields';
import { text } from './text';

export function Component(): ReactNode {
  const { t } = useLocale();
  const [toasts, navigate] = [useToasts(), useNavigate()];
  const url = useUrlState();
  const token = url.text('token') ?? '';
  const isInvited = url.text('invited') !== undefined;
  const [resetPassword] = useResetPasswordMutation();
  const form = useApiForm({
    defaultValues: { newPassword: '', confirmPassword: '' },
    async submit({ newPassword }) {
      await resetPassword({ resetPasswordRequest: { token, newPassword } }).unwrap();
      toasts.success(t(isInvited ? text.invitedDone : text.resetDone));
      await navigate('/auth', { replace: true });
    },
  });
  if (!token) return <Navigate to="/forgot-password" replace />;
  return (
    <>
      <PageHeading
        title={t(isInvited ? text.invitedTitle : text.resetTitle)}
        subtitle={t(isInvited ? text.invitedIntro : text.resetIntro)}
      />
      <Form form={form}>
        <ReplacementPasswordInputs control={form.control} password="newPassword" confirmation="confirmPassword" />
        <FormError form={form} />
        <SubmitButton form={form} size="large">
          {t(text.savePassword)}
        </SubmitButton>
        {form.error && <LinkButton to="/forgot-password">{t(text.newLink)}</LinkButton>}
      </Form>
    </>
  );
}
