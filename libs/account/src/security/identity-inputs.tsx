import { useGetSecondFactorQuery } from '@mirqat/api-client';
import { accountFields } from '@mirqat/domain';
import { PasswordInput } from '@mirqat/ui-rtl';
import type { ReactNode } from 'react';
import type { Control } from 'react-hook-form';
import { CodeInput } from './code-input';

export const BLANK_IDENTITY = { currentPassword: '', code: '' };

/** The password, and a code if the account has a second factor. */
export function IdentityInputs<Values extends typeof BLANK_IDENTITY>(props: { control: Control<Values> }): ReactNode {
  const needsCode = useGetSecondFactorQuery().data?.isOn;
  // A form with more fields than these is still a form with these, though `Control` cannot say so.
  const control = props.control as unknown as Control<typeof BLANK_IDENTITY>;
  return (
    <>
      <PasswordInput
        control={control}
        name="currentPassword"
        field={accountFields.currentPassword}
        autoComplete="current-password"
      />
      {needsCode && <CodeInput control={control} name="code" />}
    </>
  );
}
