import { holdPresence, type TutorialResponse } from '@mirqat/api-client';
import type { CloseReason } from '@mirqat/domain';
import { useLocale, useWorkAtRisk, words } from '@mirqat/ui-rtl';
import { Alert, Box, Paper, Stack, Tab, Tabs } from '@mui/material';
import { useEffect, useEffectEvent, useId, useRef, useState, type ReactNode } from 'react';
import { Chat } from './chat';
import { DeviceFaultNotice } from './device-controls';
import type { Devices } from './engine/devices';
import { RoomClient } from './engine/room-client';
import { useStore } from './engine/store';
import { HostGuard } from './host-guard';
import { People } from './people';
import { RecordingStatus } from './recording-status';
import { RoomControls } from './room-controls';
import { Stage } from './stage';
import { liveWords, roomText as text } from './text';

const PANES = ['chat', 'people'] as const;
const WHOLE_SCREEN = 'calc(100dvh - 16px)';
const ON_ITS_SIDE = '@media (orientation: landscape) and (max-height: 500px)';

/** On a phone the room is one screen: the chat takes whatever the picture and the controls leave. */
const LAYOUT = {
  display: 'grid',
  gap: { xs: 1, md: 2 },
  gridTemplateColumns: { xs: 'minmax(0, 1fr)', md: 'minmax(0, 1fr) 340px' },
  gridTemplateRows: { xs: 'auto minmax(220px, 1fr)', md: 'minmax(max(440px, 100dvh - 220px), auto)' },
  minHeight: { xs: WHOLE_SCREEN, md: 0 },
  scrollMargin: 8,
  [ON_ITS_SIDE]: { gridTemplateColumns: 'minmax(0, 1fr) 280px', gridTemplateRows: `minmax(${WHOLE_SCREEN}, auto)` },
} as const;

const SLIM_NOTICES = {
  '.MuiAlert-root': { py: { xs: 0, md: 0.75 }, px: { xs: 1, md: 2 }, fontSize: { xs: 12, md: 14 } },
  '.MuiAlert-message': { py: { xs: 0.5, md: 1 } },
  '.MuiAlert-icon': { display: { xs: 'none', md: 'flex' } },
} as const;

function SidePanel({ client, tutorial }: { client: RoomClient; tutorial: TutorialResponse }): ReactNode {
  const { t } = useLocale();
  const id = useId();
  const { participants } = useStore(client);
  const [shown, setShown] = useState<(typeof PANES)[number]>('chat');
  const hands = participants.filter(({ isRaised }) => isRaised).length;
  const panes = {
    chat: { label: t(text.chat), content: <Chat client={client} hostIds={tutorial.hostIds} /> },
    people: {
      label: t(hands > 0 ? text.peopleAndHands : text.people, { number: participants.length, hands }),
      content: <People client={client} isHost={tutorial.isHost} />,
    },
  };
  return (
    // Its row decides its height, however long the chat is.
    <Paper sx={{ display: 'flex', flexDirection: 'column', contain: 'size' }}>
      <Tabs
        variant="fullWidth"
        value={shown}
        onChange={(_event, pane: typeof shown) => setShown(pane)}
        sx={{ flex: 'none', borderBottom: 1, borderColor: 'divider' }}
      >
        {PANES.map((pane) => (
          <Tab key={pane} id={id + pane} value={pane} label={panes[pane].label} sx={{ px: 1 }} />
        ))}
      </Tabs>
      {/* Both stay, so that a half-typed message survives a look at the list. */}
      {PANES.map((pane) => (
        <Stack
          key={pane}
          role="tabpanel"
          aria-labelledby={id + pane}
          sx={{ flex: 1, minHeight: 0, display: pane === shown ? 'flex' : 'none' }}
        >
          {panes[pane].content}
        </Stack>
      ))}
    </Paper>
  );
}

interface Props {
  tutorial: TutorialResponse;
  userId: number;
  devices: Devices;
  /** A browser is not told why a socket was refused, so the page asks the API. */
  onDrop: () => void;
  /** With no reason, the person chose to. */
  onLeave: (reason?: CloseReason) => void;
}

export function RoomView({ tutorial, userId, devices, onDrop, onLeave }: Props): ReactNode {
  const { t } = useLocale();
  const { id, isHost } = tutorial;
  const isLeader = isHost && !tutorial.isAssistant;
  const [client] = useState(() => new RoomClient(id, userId, devices));
  const { connection, participants, facts, refusal } = useStore(client);
  const me = participants.find((person) => person.id === userId);
  const isPresenting = isLeader && !participants.some((person) => person.isPresenter && person.id !== userId);
  const [isLeaving, setIsLeaving] = useState(false);
  const leave = (): void => (isPresenting && participants.length > 1 ? setIsLeaving(true) : onLeave());
  useWorkAtRisk();
  useEffect(holdPresence, []);

  const room = useRef<HTMLDivElement>(null);
  useEffect(() => {
    room.current?.scrollIntoView({ block: 'nearest' });
  }, []);

  const dropped = useEffectEvent(onDrop);
  const ended = useEffectEvent(onLeave);
  useEffect(() => client.enter({ onDrop: () => dropped(), onEnd: (reason) => ended(reason) }), [client]);

  return (
    <Box ref={room} sx={LAYOUT}>
      <Stack spacing={{ xs: 0.75, md: 1.5 }} sx={SLIM_NOTICES}>
        {connection === 'dropped' && <Alert severity="warning">{t(text.dropped)}</Alert>}
        <Stage client={client} me={me} />
        <RoomControls client={client} me={me} isHost={isHost} mayEnd={isLeader} onLeave={leave} />
        <DeviceFaultNotice devices={devices} />
        {refusal && (
          <Alert severity="error" closeText={t(words.close)} onClose={() => client.forgetRefusal()}>
            {refusal}
          </Alert>
        )}
        {isHost && facts?.isOpen === false && <Alert severity="info">{t(text.closedToStudents)}</Alert>}
        {isPresenting && (
          <HostGuard
            client={client}
            isLeaving={isLeaving}
            onLeave={() => onLeave()}
            onStay={() => setIsLeaving(false)}
          />
        )}
        {isPresenting && <RecordingStatus sessionId={id} client={client} />}
        {!isPresenting && facts?.isRecorded && <Alert severity="info">{t(liveWords.recordedNotice)}</Alert>}
      </Stack>
      <SidePanel client={client} tutorial={tutorial} />
    </Box>
  );
}
