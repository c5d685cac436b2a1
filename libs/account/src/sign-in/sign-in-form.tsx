import { useLoginMutation } from '@mirqat/api-client';
import { accountFields } from '@mirqat/domain';
import {
  asFailure,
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
import { useEffect, useState, type ReactNode } from 'react';
import { CodeInput } from '../security/code-input';
import { text } from './text';

export function SignInForm(): ReactNode {
  const { t } = useLocale();
  const toasts = useToasts();
  const [login] = useLoginMutation();
  const [needsCode, setNeedsCode] = useState(false);
  const form = useApiForm({
    defaultValues: { username: '', password: '', code: '' },
    async submit(loginRequest) {
      try {
        await login({ loginRequest }).unwrap();
        toasts.success(t(text.welcome), t(text.signedIn));
      } catch (error) {
        if (asFailure(error)?.code !== 'SECOND_FACTOR_REQUIRED') throw error;
        setNeedsCode(true);
      }
    },
  });
  const { control } = form;
  const { setFocus } = form.methods;
  useEffect(() => {
    if (needsCode) setFocus('code');
  }, [needsCode, setFocus]);
  return (
    <Form form={form}>
      <TextInput control={control} name="username" field={accountFields.identifier} autoComplete="username" />
      <PasswordInput control={control} name="password" field={accountFields.password} autoComplete="current-password" />
      {needsCode && <CodeInput control={control} name="code" />}
      <FormError form={form} title={t(text.signInFailed)} />
      <SubmitButton form={form} size="large">
        {t(text.submitSignIn)}
      </SubmitButton>
      <LinkButton to="/forgot-password">{t(text.forgot)}</LinkButton>
    </Form>
  );
}
