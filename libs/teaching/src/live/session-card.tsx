import type { LiveSessionResponse } from '@mirqat/api-client';
import { useCurrentUser, useSite } from '@mirqat/app-shell';
import { CalendarButton, isAhead, LiveSessionCard, OutsideLinkButton } from '@mirqat/classroom';
import { useAssistsIn } from '@mirqat/courses';
import { isolate, roomPath } from '@mirqat/domain';
import { LinkButton, useCopyLink, useLocale, words } from '@mirqat/ui-rtl';
import { Button } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { CancelSessionDialog, isCancellable, isEditable } from './cancel-dialog';
import { SessionDialog } from './session-dialog';
import { recordingText, registerText, text } from './text';

export function SessionCard({ session }: { session: LiveSessionResponse }): ReactNode {
  const { t } = useLocale();
  const [copyLink, { storefrontUrl }] = [useCopyLink(), useSite()];
  const [dialog, setDialog] = useState<'edit' | 'cancel' | null>(null);
  const { id, isBuiltIn, isRecorded, attendeesCount, maxParticipants, recordingPartCount } = session;
  const builds = !useAssistsIn(session.courseId);
  // The console has no room: an admin is neither a class's host nor its student.
  const hasRoom = useCurrentUser().user?.role !== 'admin';
  const { status, intakeName, presentCount } = session;
  const room = [t(text.attended, { attendeesCount, maxParticipants }), ...(isRecorded ? [t(text.recorded)] : [])];
  const details = [
    intakeName && isolate(intakeName),
    ...(isBuiltIn ? room : [t(text.outside)]),
    presentCount > 0 && t(text.presentCount, { presentCount }),
  ];

  return (
    <LiveSessionCard session={session} detail={details.filter(Boolean).join(' · ')}>
      {isAhead(session) && !isBuiltIn && <OutsideLinkButton session={session} />}
      {isAhead(session) && isBuiltIn && hasRoom && (
        <LinkButton to={roomPath(id)} target="_blank" size="small" variant="contained">
          {t(text.openRoom)}
        </LinkButton>
      )}
      {isAhead(session) && (
        <Button size="small" onClick={() => void copyLink(storefrontUrl + roomPath(id), t(text.forStudents))}>
          {t(words.copyLink)}
        </Button>
      )}
      {status !== 'cancelled' && (status !== 'scheduled' || attendeesCount > 0) && (
        <LinkButton to={`/teacher/live-sessions/${id}/attendance`} size="small" variant="outlined">
          {t(registerText.open)}
        </LinkButton>
      )}
      {builds && recordingPartCount > 0 && (
        <LinkButton to={`/teacher/live-sessions/${id}/recording`} size="small" variant="outlined">
          {t(recordingText.open)}
        </LinkButton>
      )}
      <CalendarButton session={session} />
      {builds && isEditable(session) && (
        <Button size="small" onClick={() => setDialog('edit')}>
          {t(words.edit)}
        </Button>
      )}
      {builds && isCancellable(session) && (
        <Button size="small" color="error" onClick={() => setDialog('cancel')}>
          {t(text.cancel)}
        </Button>
      )}
      {dialog === 'edit' && <SessionDialog session={session} onClose={() => setDialog(null)} />}
      {dialog === 'cancel' && <CancelSessionDialog session={session} onClose={() => setDialog(null)} />}
    </LiveSessionCard>
  );
}
