import { useCancelLiveSessionMutation, type LiveSessionResponse } from '@mirqat/api-client';
import { useNoticeText, useSite } from '@mirqat/app-shell';
import { CalendarButton, isAhead, LiveSessionCard, OutsideLinkButton } from '@mirqat/classroom';
import { isolate, roomPath } from '@mirqat/domain';
import { ConfirmDialog, LinkButton, useCopyLink, useLocale, useToasts, words } from '@mirqat/ui-rtl';
import { Button } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { SessionDialog } from './session-dialog';
import { recordingText, text } from './text';

export function SessionCard({ session }: { session: LiveSessionResponse }): ReactNode {
  const { t } = useLocale();
  const noticeText = useNoticeText();
  const [toasts, copyLink, { storefrontUrl }] = [useToasts(), useCopyLink(), useSite()];
  const [cancelSession] = useCancelLiveSessionMutation();
  const [dialog, setDialog] = useState<'edit' | 'cancel' | null>(null);
  const { id, status, isBuiltIn, isRecorded, attendeesCount, maxParticipants, recordingPartCount } = session;
  const isUnattended = attendeesCount === 0;
  const isEditable = isAhead(session) || (status === 'ended' && isUnattended);
  const room = [t(text.attended, { attendeesCount, maxParticipants }), ...(isRecorded ? [t(text.recorded)] : [])];

  async function cancel(): Promise<void> {
    await cancelSession({ id }).unwrap();
    toasts.success(t(words.succeeded), t(text.cancelled));
  }

  return (
    <LiveSessionCard session={session} detail={isBuiltIn ? room.join(' · ') : t(text.outside)}>
      {isAhead(session) && !isBuiltIn && <OutsideLinkButton session={session} />}
      {isAhead(session) && isBuiltIn && (
        <LinkButton to={roomPath(id)} target="_blank" size="small" variant="contained">
          {t(text.openRoom)}
        </LinkButton>
      )}
      {isAhead(session) && (
        <Button size="small" onClick={() => void copyLink(storefrontUrl + roomPath(id), t(text.forStudents))}>
          {t(words.copyLink)}
        </Button>
      )}
      {!isUnattended && (
        <LinkButton to={`/teacher/live-sessions/${id}/attendance`} size="small" variant="outlined">
          {t(text.attendance)}
        </LinkButton>
      )}
      {recordingPartCount > 0 && (
        <LinkButton to={`/teacher/live-sessions/${id}/recording`} size="small" variant="outlined">
          {t(recordingText.open)}
        </LinkButton>
      )}
      <CalendarButton session={session} />
      {isEditable && (
        <Button size="small" onClick={() => setDialog('edit')}>
          {t(words.edit)}
        </Button>
      )}
      {(status === 'scheduled' || (status === 'live' && isUnattended)) && (
        <Button size="small" color="error" onClick={() => setDialog('cancel')}>
          {t(text.cancel)}
        </Button>
      )}
      {dialog === 'edit' && <SessionDialog session={session} onClose={() => setDialog(null)} />}
      {dialog === 'cancel' && (
        <ConfirmDialog
          title={t(text.cancelTitle, { title: isolate(session.title) })}
          consequence={[
            noticeText(text.cancelConsequence, text.cancelUntold),
            ...(recordingPartCount > 0 ? [t(text.cancelDeletesRecording)] : []),
          ].join(' ')}
          confirmLabel={t(text.cancel)}
          isDestructive
          onConfirm={cancel}
          onClose={() => setDialog(null)}
        />
      )}
    </LiveSessionCard>
  );
}
