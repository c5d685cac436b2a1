import { useJoinWaitingListMutation, useLeaveWaitingListMutation } from '@mirqat/api-client';
import { useCurrentUser, useInviteToSignIn, useSignInIfExpired } from '@mirqat/app-shell';
import { asFailure, ConfirmDialog, useLocale, useToasts } from '@mirqat/ui-rtl';
import { Button } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { text } from './text';

/** Without an intake, the person waits for news of the next one. */
export function JoinButton({
  courseId,
  intakeId,
  label,
}: {
  courseId: number;
  intakeId?: number;
  label: string;
}): ReactNode {
  const [{ user }, invite, signInIfExpired, toasts] = [
    useCurrentUser(),
    useInviteToSignIn(),
    useSignInIfExpired(),
    useToasts(),
  ];
  const [join, { isLoading }] = useJoinWaitingListMutation();
  function press(): void {
    if (user === null) invite();
    else
      join({ id: courseId, joinWaitingListRequest: { intakeId } })
        .unwrap()
        .catch(signInIfExpired)
        .catch((error: unknown) => asFailure(error)?.statusCode === 401 || toasts.failure(error));
  }
  return (
    <Button variant="outlined" loading={isLoading} onClick={press}>
      {label}
    </Button>
  );
}

/** It asks first only if there is a turn to lose. */
export function LeaveButton({ courseId, hasTurn }: { courseId: number; hasTurn: boolean }): ReactNode {
  const { t } = useLocale();
  const toasts = useToasts();
  const [leave, { isLoading }] = useLeaveWaitingListMutation();
  const [isAsking, setIsAsking] = useState(false);
  const send = (): Promise<unknown> => leave({ id: courseId }).unwrap();
  return (
    <>
      <Button loading={isLoading} onClick={() => (hasTurn ? setIsAsking(true) : void send().catch(toasts.failure))}>
        {t(hasTurn ? text.leave : text.doNotTell)}
      </Button>
      {isAsking && (
        <ConfirmDialog
          title={t(text.leave)}
          consequence={t(text.leaveDetail)}
          confirmLabel={t(text.leave)}
          isDestructive
          onConfirm={send}
          onClose={() => setIsAsking(false)}
        />
      )}
    </>
  );
}
