import { useGetSecondFactorQuery, type ProveIdentityRequest } from '@mirqat/api-client';
import { accountFields } from '@mirqat/domain';
import { FormDialog, PasswordInput, useApiForm } from '@mirqat/ui-rtl';
import { Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { CodeInput } from './code-input';

interface Props {
  title: string;
  consequence: string;
  submitLabel: string;
  isDestructive?: boolean;
  onProved: (proveIdentityRequest: ProveIdentityRequest) => Promise<unknown>;
  onClose: () => void;
}

/** Asks for the password, and for a code if the account has a second factor. */
export function ProveIdentityDialog({ consequence, onProved, ...dialog }: Props): ReactNode {
  const needsCode = useGetSecondFactorQuery().data?.isOn;
  const form = useApiForm({ defaultValues: { currentPassword: '', code: '' }, submit: onProved });
  return (
    <FormDialog form={form} {...dialog}>
      <Typography color="textSecondary">{consequence}</Typography>
      <PasswordInput
        control={form.control}
        name="currentPassword"
        field={accountFields.currentPassword}
        autoComplete="current-password"
      />
      {needsCode && <CodeInput control={form.control} name="code" />}
    </FormDialog>
  );
}
