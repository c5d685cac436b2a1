import type { Participant, Phrase } from '@mirqat/domain';
import { ConfirmDialog, useLocale } from '@mirqat/ui-rtl';
import { Button, Stack, Typography } from '@mui/material';
import { Hand } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { DeviceToggle, RoomToggle } from './device-controls';
import { DEVICE_NAMES } from './engine/devices';
import type { RoomClient } from './engine/room-client';
import { useStore } from './engine/store';
import { roomText as text } from './text';

const WAY_OUT = { minWidth: 44, px: { xs: 0.75, md: 2 }, fontSize: { xs: 13, md: 15 } } as const;

function standingOf({ isMuted, hasFloor, isRaised }: Participant): Phrase {
  if (hasFloor) return isMuted ? text.youAreMuted : text.youHaveFloor;
  return isRaised ? text.youAreQueued : text.youAreListening;
}

interface Props {
  client: RoomClient;
  me: Participant | undefined;
  isHost: boolean;
  mayEnd: boolean;
  onLeave: () => void;
}

export function RoomControls({ client, me, isHost, mayEnd, onLeave }: Props): ReactNode {
  const { t } = useLocale();
  const { facts, connection } = useStore(client);
  const [isEnding, setIsEnding] = useState(false);
  const isConnected = connection === 'open';
  return (
    <Stack spacing={{ xs: 0.5, md: 1 }}>
      <Stack direction="row" sx={{ flexWrap: 'wrap', justifyContent: 'space-between', gap: { xs: 0.5, md: 1 } }}>
        <Stack direction="row" sx={{ gap: { xs: 0.5, md: 1 }, flex: { xs: 1, md: 'none' } }}>
          {DEVICE_NAMES.map((device) => (
            <DeviceToggle
              key={device}
              devices={client.devices}
              device={device}
              disabled={me?.hasMedia === false || (device === 'microphone' && me?.isMuted)}
            />
          ))}
          {!isHost && (
            <RoomToggle
              isOn={me?.isRaised ?? false}
              icon={Hand}
              disabled={!isConnected}
              onClick={() => client.send({ type: 'hand_raise', isRaised: !me?.isRaised })}
            >
              {t(text.hand)}
            </RoomToggle>
          )}
        </Stack>
        <Stack direction="row" sx={{ alignItems: 'center', gap: { xs: 0.5, md: 1 }, button: WAY_OUT }}>
          <Button color="inherit" onClick={onLeave}>
            {t(text.leave)}
          </Button>
          {mayEnd && facts?.status === 'live' && (
            <Button color="error" variant="outlined" disabled={!isConnected} onClick={() => setIsEnding(true)}>
              {t(text.end)}
            </Button>
          )}
        </Stack>
      </Stack>
      {me?.role === 'student' && me.hasMedia && (
        <Typography
          role="status"
          variant="body2"
          color={me.hasFloor ? 'textPrimary' : 'textSecondary'}
          sx={{ fontSize: { xs: 12, md: 14 } }}
        >
          {t(standingOf(me), { place: me.queuePlace ?? 0 })}
        </Typography>
      )}
      {isEnding && (
        <ConfirmDialog
          title={t(text.endTitle)}
          consequence={t(text.endConsequence)}
          confirmLabel={t(text.end)}
          isDestructive
          onConfirm={() => client.send({ type: 'end_class' })}
          onClose={() => setIsEnding(false)}
        />
      )}
    </Stack>
  );
}
