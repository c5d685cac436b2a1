import { useGetTutorialQuery, type TutorialResponse } from '@mirqat/api-client';
import { useCurrentUser } from '@mirqat/app-shell';
import { EARLY_ENTRY_MINUTES, type CloseReason } from '@mirqat/domain';
import {
  asFailure,
  CompactHeading,
  EmptyState,
  LinkButton,
  Panel,
  Person,
  QueryView,
  useIdParam,
  useLocale,
  UserParagraphs,
  WithSidebar,
} from '@mirqat/ui-rtl';
import { Alert, Box, Button, Stack } from '@mui/material';
import { useEffect, useState, type ReactNode } from 'react';
import { ClassRecording } from './class-recording';
import { DeviceCheck } from './device-check';
import { Devices } from './engine/devices';
import { useStore } from './engine/store';
import { unsentTakes } from './engine/unsent-takes';
import { CalendarButton, LiveSchedule, LiveStatusChip, OutsideLinkButton, StudentActions } from './live-session-card';
import { RoomView } from './room-view';
import { closeReasonText, liveWords as text } from './text';

/** Opens the door when the time comes. */
const REFRESH = { pollingInterval: 30_000, refetchOnMountOrArgChange: true };

interface Back {
  to: string;
  label: string;
}

function Closed({ tutorial }: { tutorial: TutorialResponse }): ReactNode {
  const { t, format } = useLocale();
  const { status, isRemoved, isHost, scheduledTime } = tutorial;
  if (isRemoved && tutorial.isOpen) return <EmptyState title={t(closeReasonText.removed)} />;
  if (status === 'scheduled')
    return (
      <EmptyState
        title={t(text.startsAt, { start: format.dateTime(scheduledTime) })}
        description={t(text.opensEarly, { minutes: EARLY_ENTRY_MINUTES })}
        action={<CalendarButton session={tutorial} />}
      />
    );
  if (status === 'cancelled') return <EmptyState title={t(text.wasCancelled)} />;
  if (tutorial.recordingState === 'ready')
    return (
      <>
        <ClassRecording tutorial={tutorial} />
        <LiveSchedule session={tutorial} />
        {tutorial.description && <UserParagraphs color="textSecondary">{tutorial.description}</UserParagraphs>}
      </>
    );
  return <EmptyState title={t(closeReasonText.over)} action={!isHost && <StudentActions session={tutorial} />} />;
}

function Lobby({
  tutorial,
  devices,
  children,
}: {
  tutorial: TutorialResponse;
  devices: Devices;
  children: ReactNode;
}): ReactNode {
  const { t } = useLocale();
  const { teacher, description, isRecorded, isBuiltIn } = tutorial;
  const about = (
    <Panel>
      <Stack spacing={2}>
        <div>
          <LiveStatusChip session={tutorial} />
        </div>
        <LiveSchedule session={tutorial} />
        {teacher && <Person person={teacher} />}
        {description && <UserParagraphs color="textSecondary">{description}</UserParagraphs>}
        {isRecorded && <Alert severity="info">{t(text.recordedNotice)}</Alert>}
        {children}
      </Stack>
    </Panel>
  );
  if (!isBuiltIn) return <Box sx={{ maxWidth: 560 }}>{about}</Box>;
  return (
    <WithSidebar sidebar={about} isSidebarFirst>
      <Panel title={t(text.deviceCheck)}>
        <DeviceCheck devices={devices} />
      </Panel>
    </WithSidebar>
  );
}

function Visit({ tutorial, refresh }: { tutorial: TutorialResponse; refresh: () => void }): ReactNode {
  const { t } = useLocale();
  const { user } = useCurrentUser();
  const [devices] = useState(() => new Devices());
  const [visit, setVisit] = useState<{ isInside: boolean; reason?: CloseReason }>({ isInside: false });
  const isSaving = useStore(unsentTakes).count > 0;
  useEffect(() => () => devices.turnAllOff(), [devices]);

  function enter(): void {
    // A student who tested their devices comes in with them off.
    if (!tutorial.isHost) devices.turnAllOff();
    devices.forgetFault();
    setVisit({ isInside: true });
  }

  function leave(reason?: CloseReason): void {
    devices.turnAllOff();
    setVisit({ isInside: false, reason });
    refresh();
  }

  if (visit.isInside && user && tutorial.isBuiltIn)
    return <RoomView tutorial={tutorial} userId={user.id} devices={devices} onDrop={refresh} onLeave={leave} />;
  return (
    <Lobby tutorial={tutorial} devices={devices}>
      {visit.reason && (
        <Alert severity="warning">{t(tutorial.isBuiltIn ? closeReasonText[visit.reason] : text.wentOutside)}</Alert>
      )}
      {isSaving && <Alert severity="warning">{t(text.stillSaving)}</Alert>}
      {tutorial.isBuiltIn ? (
        <Button variant="contained" color="secondary" size="large" onClick={enter}>
          {t(text.enter)}
        </Button>
      ) : (
        <OutsideLinkButton session={tutorial} />
      )}
    </Lobby>
  );
}

/** The page of the live class that the address names: the wait, the device check, the room and what follows. */
export function LiveClass({
  home,
  backFrom,
}: {
  home: Back;
  backFrom?: (tutorial: TutorialResponse) => Back;
}): ReactNode {
  const { t } = useLocale();
  const query = useGetTutorialQuery({ id: useIdParam() }, REFRESH);
  const goHome = (
    <LinkButton to={home.to} variant="contained">
      {home.label}
    </LinkButton>
  );
  const failure = asFailure(query.error);
  const barred = failure?.code.startsWith('ITEM_')
    ? { title: t(text.locked), description: failure.message }
    : { title: t(text.notEnrolled), description: t(text.forBuyers) };
  const refusals = {
    403: <EmptyState isPage {...barred} action={goHome} />,
    404: <EmptyState isPage title={t(text.notFound)} action={goHome} />,
  };
  // `QueryView` would show the data again during each refresh, and with it the way into the room.
  const status = failure?.statusCode;
  if (status === 403 || status === 404) return refusals[status];
  return (
    <QueryView query={query} isPage>
      {(tutorial) => {
        const mayEnter = tutorial.isHost ? tutorial.status !== 'cancelled' : tutorial.isOpen && !tutorial.isRemoved;
        return (
          <Stack spacing={1.5}>
            <div>
              <CompactHeading title={tutorial.title} back={backFrom?.(tutorial) ?? home} />
            </div>
            {mayEnter ? (
              <Visit key={tutorial.id} tutorial={tutorial} refresh={() => void query.refetch()} />
            ) : (
              <Closed tutorial={tutorial} />
            )}
          </Stack>
        );
      }}
    </QueryView>
  );
}
