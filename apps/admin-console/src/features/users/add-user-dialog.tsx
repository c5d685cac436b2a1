import { BLANK_ACCOUNT, NewAccountFields } from '@mirqat/account';
import { useCreateUserMutation, type CreateUserRequest } from '@mirqat/api-client';
import { accountFields, type Role } from '@mirqat/domain';
import {
  FormDialog,
  optionsFrom,
  roleNames,
  SelectInput,
  useApiForm,
  useLocale,
  useToasts,
  words,
} from '@mirqat/ui-rtl';
import type { ReactNode } from 'react';
import { text } from './text';

export function AddUserDialog({ role = 'student', onClose }: { role?: Role; onClose: () => void }): ReactNode {
  const { t } = useLocale();
  const toasts = useToasts();
  const [createUser] = useCreateUserMutation();
  const form = useApiForm<CreateUserRequest>({
    defaultValues: { ...BLANK_ACCOUNT, role },
    async submit(createUserRequest) {
      await createUser({ createUserRequest }).unwrap();
      toasts.success(t(words.succeeded), t(text.created));
      onClose();
    },
  });
  return (
    <FormDialog
      form={form}
      title={t(text.add)}
      submitLabel={t(text.create)}
      errorTitle={t(words.error)}
      onClose={onClose}
    >
      <NewAccountFields control={form.control} isOwn={false} />
      <SelectInput control={form.control} name="role" field={accountFields.role} options={optionsFrom(roleNames, t)} />
    </FormDialog>
  );
}
