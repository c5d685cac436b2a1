import type { LiveSessionResponse } from '@mirqat/api-client';
import { isOver, roomPath, type LiveStatus } from '@mirqat/domain';
import { DownloadButton } from '@mirqat/downloads';
import { counts, Excerpt, LinkButton, StatusChip, useLocale, UserText, type Tone } from '@mirqat/ui-rtl';
import { Box, Button, Paper, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { LockReason } from '../path/lock-reason';
import { liveStatusNames, liveWords as text } from './text';

interface Props {
  session: LiveSessionResponse;
}

const TONES: Record<LiveStatus, Tone> = {
  scheduled: 'warning',
  live: 'success',
  ended: 'neutral',
  completed: 'neutral',
  cancelled: 'error',
};

/** A list's badges and buttons change with the time. */
export const LIVE_LIST_REFRESH = { pollingInterval: 60_000, skipPollingIfUnfocused: true };

export const isAhead = ({ status }: LiveSessionResponse): boolean => status === 'scheduled' || status === 'live';

export function LiveStatusChip({ session: { status } }: Props): ReactNode {
  return <StatusChip tone={TONES[status]}>{useLocale().t(liveStatusNames[status])}</StatusChip>;
}

export function LiveSchedule({ session }: Props): ReactNode {
  const { t, format } = useLocale();
  return (
    <Typography variant="subtitle2" component="p">
      {`${format.dateTime(session.scheduledTime)} · ${t(counts.minutes, { count: session.duration })}`}
    </Typography>
  );
}

export function CalendarButton({ session }: Props): ReactNode {
  const { t } = useLocale();
  if (session.status !== 'scheduled') return null;
  return (
    <DownloadButton size="small" url={`/api/tutorials/${session.id}/calendar`}>
      {t(text.addToCalendar)}
    </DownloadButton>
  );
}

export function OutsideLinkButton({ session }: Props): ReactNode {
  return (
    <Button variant="contained" href={session.meetingLink} target="_blank" rel="noreferrer">
      {useLocale().t(text.openLink)}
    </Button>
  );
}

/** A student's way in while the class is open, its calendar file before, and its recording afterwards. */
export function StudentActions({ session }: Props): ReactNode {
  const { t } = useLocale();
  const { id, courseId, isOpen, isBuiltIn, recordingState, recordingLessonIds } = session;
  const [lessonId] = recordingLessonIds;
  if (session.lock)
    return (
      <Typography variant="body2" color="textSecondary">
        <LockReason lock={session.lock} />
      </Typography>
    );
  if (isOpen && !isBuiltIn) return <OutsideLinkButton session={session} />;
  if (isOpen)
    return (
      <LinkButton to={roomPath(id)} variant="contained" color="secondary">
        {t(text.join)}
      </LinkButton>
    );
  if (recordingState === 'preparing')
    return (
      <Typography variant="body2" color="textSecondary">
        {t(text.preparing)}
      </Typography>
    );
  const isWithClass = recordingState === 'ready';
  if (!isWithClass && !(lessonId && isOver(session.status))) return <CalendarButton session={session} />;
  const address = isWithClass ? roomPath(id) : `/course/${courseId}/content?lesson=${lessonId ?? ''}`;
  return (
    <LinkButton to={address} size="small" variant="outlined">
      {t(text.watchRecording)}
    </LinkButton>
  );
}

/** Its children are its buttons. */
export function LiveSessionCard({
  session,
  detail,
  children,
}: Props & { detail?: string; children: ReactNode }): ReactNode {
  const { pick } = useLocale();
  const { title, course, description } = session;
  return (
    <Paper component="article" sx={{ display: 'flex', flexDirection: 'column', gap: 1, p: { xs: 2, sm: 2.5 } }}>
      <Stack direction="row" sx={{ alignItems: 'start', justifyContent: 'space-between', gap: 2 }}>
        <Box sx={{ minWidth: 0 }}>
          <Typography variant="h3" component="h2">
            <UserText>{title}</UserText>
          </Typography>
          <Typography variant="body2" color="textSecondary">
            <UserText>{pick(course.titleAr, course.title)}</UserText>
          </Typography>
        </Box>
        <LiveStatusChip session={session} />
      </Stack>
      <LiveSchedule session={session} />
      <Excerpt lines={2}>{description}</Excerpt>
      {detail && (
        <Typography variant="body2" color="textSecondary">
          {detail}
        </Typography>
      )}
      <Stack direction="row" sx={{ mt: 'auto', pt: 0.5, flexWrap: 'wrap', gap: 0.5, '&:empty': { display: 'none' } }}>
        {children}
      </Stack>
    </Paper>
  );
}
