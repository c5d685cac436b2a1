import { useChangePasswordMutation } from '@mirqat/api-client';
import { accountFields } from '@mirqat/domain';
import { Form, FormError, PasswordInput, SubmitButton, useApiForm, useLocale, useToasts } from '@mirqat/ui-rtl';
import { useState, type ReactNode } from 'react';
import { ReplacementPasswordInputs } from '../password-fields';
import { text } from './text';

function BlankPasswordForm({ onChanged }: { onChanged: () => void }): ReactNode {
  const { t } = useLocale();
  const toasts = useToasts();
  const [changePassword] = useChangePasswordMutation();
  const form = useApiForm({
    defaultValues: { currentPassword: '', newPassword: '', confirmPassword: '' },
    async submit({ currentPassword, newPassword }) {
      await changePassword({ changePasswordRequest: { currentPassword, newPassword } }).unwrap();
      toasts.success(t(text.passwordChanged), t(text.othersSignedOut));
      onChanged();
    },
  });
  return (
    <Form form={form}>
      <PasswordInput
        control={form.control}
        name="currentPassword"
        field={accountFields.currentPassword}
        autoComplete="current-password"
      />
      <ReplacementPasswordInputs control={form.control} password="newPassword" confirmation="confirmPassword" />
      <FormError form={form} title={t(text.passwordFailed)} />
      <SubmitButton form={form} sx={{ alignSelf: 'flex-start' }}>
        {t(text.savePassword)}
      </SubmitButton>
    </Form>
  );
}

/** Starts afresh after each change, so that no password stays on the screen. */
export function PasswordForm(): ReactNode {
  const [changes, setChanges] = useState(0);
  return <BlankPasswordForm key={changes} onChanged={() => setChanges(changes + 1)} />;
}
