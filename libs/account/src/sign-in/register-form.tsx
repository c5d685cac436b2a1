import { useLoginMutation, useRegisterMutation } from '@mirqat/api-client';
import {
  asFailure,
  Form,
  FormError,
  isUnanswered,
  SubmitButton,
  useApiForm,
  useLocale,
  useToasts,
} from '@mirqat/ui-rtl';
import { useRef, type ReactNode } from 'react';
import { BLANK_ACCOUNT, NewAccountFields } from '../new-account-fields';
import { ConfirmPasswordInput } from '../password-fields';
import { text } from './text';

export function RegisterForm(): ReactNode {
  const { t } = useLocale();
  const toasts = useToasts();
  const [[register], [login]] = [useRegisterMutation(), useLoginMutation()];
  const mayExist = useRef(false);
  const form = useApiForm({
    defaultValues: { ...BLANK_ACCOUNT, confirmPassword: '' },
    async submit({ confirmPassword: _confirmation, ...registerRequest }) {
      try {
        await register({ registerRequest }).unwrap();
      } catch (error) {
        mayExist.current ||= isUnanswered(error);
        // The name may have been taken by this person's own try, whose answer was lost.
        const isTaken = mayExist.current && asFailure(error)?.statusCode === 409;
        const loginRequest = { username: registerRequest.username, password: registerRequest.password };
        if (!isTaken || (await login({ loginRequest })).error) throw error;
      }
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
