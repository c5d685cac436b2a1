import { TieList } from '@mirqat/account';
import { useDeleteUserMutation, useListUserTiesQuery, type ManagedUserResponse } from '@mirqat/api-client';
import { fullName, isolate } from '@mirqat/domain';
import { ConfirmDialog, useLocale, useToasts, words } from '@mirqat/ui-rtl';
import type { ReactNode } from 'react';
import { text } from './text';

interface Props {
  user: ManagedUserResponse;
  onDeleted?: () => unknown;
  onClose: () => void;
}

export function DeleteUserDialog({ user, onDeleted, onClose }: Props): ReactNode {
  const { t } = useLocale();
  const toasts = useToasts();
  const [deleteUser] = useDeleteUserMutation();
  const { data: ties = [] } = useListUserTiesQuery({ id: user.id });
  async function confirm(): Promise<void> {
    await deleteUser({ id: user.id }).unwrap();
    toasts.success(t(words.succeeded), t(text.deleted));
    await onDeleted?.();
  }
  return (
    <ConfirmDialog
      title={t(text.delete, { name: isolate(fullName(user)) })}
      consequence={`${t(text.deleteDetail)} ${user.role === 'teacher' ? t(text.deleteTeacherDetail) : ''}`}
      obstacle={ties.length > 0 && <TieList ties={ties} departure="deletion" />}
      confirmLabel={t(words.delete)}
      errorTitle={t(words.error)}
      isDestructive
      onConfirm={confirm}
      onClose={onClose}
    />
  );
}
