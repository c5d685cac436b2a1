import { NewAccountFields } from '@mirqat/account';
import { useUpdateUserMutation, type ManagedUserResponse } from '@mirqat/api-client';
import { accountFields, fullName, isolate, paymentFields } from '@mirqat/domain';
import {
  FieldRow,
  FormDialog,
  optionsFrom,
  roleNames,
  SelectInput,
  TextInput,
  useApiForm,
  useLocale,
  useToasts,
  words,
} from '@mirqat/ui-rtl';
import type { ReactNode } from 'react';
import { text } from './text';

export function EditUserDialog({ user, onClose }: { user: ManagedUserResponse; onClose: () => void }): ReactNode {
  const { t } = useLocale();
  const toasts = useToasts();
  const [updateUser] = useUpdateUserMutation();
  const { id, firstName, lastName, username, email, role } = user;
  const saved = { firstName, lastName, username, email, role, phone: user.phone ?? '', password: '' };
  const form = useApiForm({
    defaultValues: saved,
    async submit(values) {
      // Only what was edited, so that a role approved since the list loaded is not put back.
      const edited = Object.entries(values).filter(([name, value]) => value !== saved[name as keyof typeof saved]);
      await updateUser({ id, updateUserRequest: Object.fromEntries(edited) }).unwrap();
      toasts.success(t(words.succeeded), t(text.updated));
      onClose();
    },
  });
  return (
    <FormDialog
      form={form}
      title={t(text.edit, { name: isolate(fullName(user)) })}
      submitLabel={t(words.save)}
      errorTitle={t(words.error)}
      onClose={onClose}
    >
      <NewAccountFields control={form.control} isOwn={false} blankPasswordHint={t(text.keepPassword)} />
      <FieldRow>
        <TextInput control={form.control} name="phone" field={paymentFields.phone} type="tel" isLtr isOptional />
        <SelectInput
          control={form.control}
          name="role"
          field={accountFields.role}
          options={optionsFrom(roleNames, t)}
        />
      </FieldRow>
    </FormDialog>
  );
}
