import { ConfirmDialog, useLocale } from '@mirqat/ui-rtl';
import { Alert } from '@mui/material';
import type { ReactNode } from 'react';
import { useBlocker } from 'react-router-dom';
import type { RoomClient } from './engine/room-client';
import { useStore } from './engine/store';
import { roomText as text } from './text';

interface Props {
  client: RoomClient;
  /** The teacher has pressed the button that leaves the room. */
  isLeaving: boolean;
  onLeave: () => void;
  onStay: () => void;
}

/** Keeps a teacher from leaving their class by a stray click, or teaching it unheard. */
export function HostGuard({ client, isLeaving, onLeave, onStay }: Props): ReactNode {
  const { t } = useLocale();
  const hasStudents = useStore(client).participants.length > 1;
  const { microphone } = useStore(client.devices);
  // A lapsed sign-in must still reach the sign-in page.
  const blocker = useBlocker(({ nextLocation }) => hasStudents && nextLocation.pathname !== '/auth');
  return (
    <>
      {hasStudents && !microphone && <Alert severity="warning">{t(text.unheard)}</Alert>}
      {(isLeaving || blocker.state === 'blocked') && (
        <ConfirmDialog
          title={t(text.leaveTitle)}
          consequence={t(text.leaveConsequence)}
          confirmLabel={t(text.leave)}
          // It never settles: closing the dialog afterwards would call the leaving off.
          onConfirm={() => new Promise(() => (blocker.proceed ?? onLeave)())}
          onClose={() => {
            blocker.reset?.();
            onStay();
          }}
        />
      )}
    </>
  );
}
