import {
  useResetUserSecondFactorMutation,
  useRestoreUserMutation,
  useSendUserResetLinkMutation,
  useSuspendUserMutation,
  type UserFileResponse,
} from '@mirqat/api-client';
import { useSite } from '@mirqat/app-shell';
import { isolate, type Phrase } from '@mirqat/domain';
import { ConfirmDialog, useLocale, useToasts, words } from '@mirqat/ui-rtl';
import { Button, Stack } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { text } from './text';

interface Action {
  label: Phrase;
  detail: Phrase;
  done: Phrase;
  call: (target: { id: number }) => { unwrap: () => Promise<unknown> };
  isOffered: boolean;
  isDestructive?: boolean;
}

function useActions({ status, hasSecondFactor }: UserFileResponse, isOwn: boolean): Action[] {
  const [sendLink] = useSendUserResetLinkMutation();
  const [resetFactor] = useResetUserSecondFactorMutation();
  const [suspend] = useSuspendUserMutation();
  const [restore] = useRestoreUserMutation();
  const { isEmailConfigured } = useSite();
  const [isSuspended, isInvited] = [status === 'suspended', status === 'invited'];
  return [
    {
      label: isInvited ? text.invite : text.resetLink,
      detail: isInvited ? text.inviteDetail : text.resetLinkDetail,
      done: isEmailConfigured ? text.linkSent : text.linkKept,
      call: sendLink,
      isOffered: !isSuspended,
    },
    {
      label: text.resetFactor,
      detail: text.resetFactorDetail,
      done: text.factorReset,
      call: resetFactor,
      isOffered: hasSecondFactor && !isOwn,
      isDestructive: true,
    },
    {
      label: text.suspend,
      detail: text.suspendDetail,
      done: text.suspended,
      call: suspend,
      isOffered: !isSuspended && !isOwn,
      isDestructive: true,
    },
    { label: text.restore, detail: text.restoreDetail, done: text.restored, call: restore, isOffered: isSuspended },
  ].filter(({ isOffered }) => isOffered);
}

/** Each asks first, and says what it will do. */
export function AccountActions({ user, isOwn }: { user: UserFileResponse; isOwn: boolean }): ReactNode {
  const { t } = useLocale();
  const toasts = useToasts();
  const { isEmailConfigured } = useSite();
  const [asked, setAsked] = useState<Action | null>(null);
  async function run({ call, done }: Action): Promise<void> {
    await call({ id: user.id }).unwrap();
    toasts.success(t(words.succeeded), t(done));
  }
  return (
    <Stack spacing={1} sx={{ mt: 2.5 }}>
      {useActions(user, isOwn).map((action) => (
        <Button
          key={t(action.label)}
          variant="outlined"
          color={action.isDestructive ? 'error' : 'primary'}
          onClick={() => setAsked(action)}
        >
          {t(action.label)}
        </Button>
      ))}
      {asked && (
        <ConfirmDialog
          title={t(asked.label)}
          consequence={`${t(asked.detail)} ${t(isEmailConfigured ? text.mailGoes : text.mailStays, { email: isolate(user.email) })}`}
          confirmLabel={t(asked.label)}
          isDestructive={asked.isDestructive}
          onConfirm={() => run(asked)}
          onClose={() => setAsked(null)}
        />
      )}
    </Stack>
  );
}
