import { useRegisterMutation } from '@mirqat/api-client';
import { Form, FormError, SubmitButton, useApiForm, useLocale, useToasts } from '@mirqat/ui-rtl';
import type { ReactNode } from 'react';
import { BLANK_ACCOUNT, NewAccountFields } from '../new-account-fields';
import { ConfirmPasswordInput } from '../password-fields';
import { text } from './text';

export function RegisterForm(): ReactNode {
  const { t } = useLocale();
  const toasts = useToasts();
  const [register] = useRegisterMutation();
  const form = useApiForm({
    defaultValues: { ...BLANK_ACCOUNT, confirmPassword: '' },
    async submit({ confirmPassword: _confirmation, ...registerRequest }) {
      await register({ registerRequest }).unwrap();
      toasts.success(t(text.welcome), t(text.registered));
    },
  });
  return (
    <Form form={form}>
      <NewAccountFields control={form.control} isOwn />
      <ConfirmPasswordInput control={form.control} password="password" confirmation="confirmPassword" />
      <FormError form={form} title={t(text.registerFailed)} />
      <SubmitButton form={form} size="large">
        {t(text.submitRegister)}
      </SubmitButton>
    </Form>
  );
}
