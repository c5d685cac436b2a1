import { useLoginMutation } from '@mirqat/api-client';
import { accountFields } from '@mirqat/domain';
import {
  Form,
  FormError,
  LinkButton,
  PasswordInput,
  SubmitButton,
  TextInput,
  useApiForm,
  useLocale,
  useToasts,
} from '@mirqat/ui-rtl';
import type { ReactNode } from 'react';
import { text } from './text';

export function SignInForm(): ReactNode {
  const { t } = useLocale();
  const toasts = useToasts();
  const [login] = useLoginMutation();
  const form = useApiForm({
    defaultValues: { username: '', password: '' },
    async submit(loginRequest) {
      await login({ loginRequest }).unwrap();
      toasts.success(t(text.welcome), t(text.signedIn));
    },
  });
  const { control } = form;
  return (
    <Form form={form}>
      <TextInput control={control} name="username" field={accountFields.identifier} autoComplete="username" />
      <PasswordInput control={control} name="password" field={accountFields.password} autoComplete="current-password" />
      <FormError form={form} title={t(text.signInFailed)} />
      <SubmitButton form={form} size="large">
        {t(text.submitSignIn)}
      </SubmitButton>
      <LinkButton to="/forgot-password">{t(text.forgot)}</LinkButton>
    </Form>
  );
}
