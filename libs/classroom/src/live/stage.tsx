import { isolate, type Participant } from '@mirqat/domain';
import { PersonAvatar, useLocale, UserText } from '@mirqat/ui-rtl';
import { Box, IconButton, Stack, Typography } from '@mui/material';
import { Maximize, Mic, MicOff } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { pictureOf } from './engine/devices';
import type { RoomClient } from './engine/room-client';
import { useStore } from './engine/store';
import { roomText as text } from './text';
import { Picture, SCREEN, Sound } from './track-views';

const PATIENCE_MS = 20_000;
const OVERLAY = { position: 'absolute', bottom: 8, bgcolor: 'rgba(0, 0, 0, 0.65)', color: 'common.white' } as const;

export function ParticipantAvatar({ person, size }: { person: Participant; size: number }): ReactNode {
  const { name: firstName, profileImage: profileImageUrl } = person;
  return <PersonAvatar person={{ firstName, lastName: '', profileImageUrl }} size={size} />;
}

function Connecting(): ReactNode {
  const { t } = useLocale();
  const [isLate, setIsLate] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setIsLate(true), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <Typography role="status" variant="body2">
      {t(isLate ? text.mediaLate : text.mediaConnecting)}
    </Typography>
  );
}

function Tile({ client, person, isMain }: { client: RoomClient; person: Participant; isMain: boolean }): ReactNode {
  const { t } = useLocale();
  const frame = useRef<HTMLElement>(null);
  const [devices, feed] = [useStore(client.devices), useStore(client.links).feeds.get(person.id)];
  const isOwn = person.id === client.userId;
  const shown = person.isVideoOn || person.isSharing ? feed?.picture : null;
  const picture = isOwn ? pictureOf(devices) : shown;
  const Microphone = person.isAudioOn ? Mic : MicOff;
  return (
    <Box component="figure" ref={frame} sx={{ ...SCREEN, m: 0, gridColumn: isMain ? '1 / -1' : 'auto' }}>
      <ParticipantAvatar person={person} size={isMain ? 72 : 40} />
      {!isOwn && !feed && <Connecting />}
      {picture && (
        <Picture
          track={picture}
          label={t(text.pictureOf, { name: isolate(person.name) })}
          isMirrored={isOwn && !devices.screen}
        />
      )}
      {feed?.sound && <Sound track={feed.sound} isOn={person.isAudioOn} />}
      <Stack
        component="figcaption"
        direction="row"
        sx={{ ...OVERLAY, left: 8, maxWidth: '75%', alignItems: 'center', gap: 0.75, px: 1, borderRadius: '8px' }}
      >
        <Microphone size={14} aria-label={t(person.isAudioOn ? text.soundOn : text.soundOff)} />
        <Typography variant="body2" noWrap>
          {isOwn ? t(text.you) : <UserText>{person.name}</UserText>}
        </Typography>
      </Stack>
      {isMain && picture && document.fullscreenEnabled && (
        <IconButton
          aria-label={t(text.fullScreen)}
          onClick={() =>
            void (document.fullscreenElement ? document.exitFullscreen() : frame.current?.requestFullscreen())
          }
          sx={{ ...OVERLAY, right: 8, '&:hover': { bgcolor: 'common.black' } }}
        >
          <Maximize size={18} />
        </IconButton>
      )}
    </Box>
  );
}

/** The presenting teacher, or someone's shared screen, large; the other speakers in a row below. */
export function Stage({ client, me }: { client: RoomClient; me: Participant | undefined }): ReactNode {
  const { t } = useLocale();
  const { participants } = useStore(client);
  const isSelfShown = pictureOf(useStore(client.devices)) !== null;
  const speakers = me?.hasMedia ? participants.filter(({ hasFloor }) => hasFloor) : [];
  const teacher = speakers.find(({ isPresenter }) => isPresenter) ?? speakers.find(({ role }) => role === 'teacher');
  const main = teacher?.isSharing ? teacher : (speakers.find(({ isSharing }) => isSharing) ?? teacher);
  const others = [...speakers.filter((person) => person !== main), ...(me && !me.hasFloor && isSelfShown ? [me] : [])];
  const emptiness = me?.hasMedia ? text.teacherAway : text.chatOnly;
  return (
    <Box sx={{ display: 'grid', gap: 1, gridTemplateColumns: { xs: 'repeat(3, 1fr)', sm: 'repeat(4, 1fr)' } }}>
      {!main && (
        <Box role="status" sx={{ ...SCREEN, gridColumn: '1 / -1' }}>
          <Typography>{t(me ? emptiness : text.entering)}</Typography>
        </Box>
      )}
      {[...(main ? [main] : []), ...others].map((person) => (
        <Tile key={person.id} client={client} person={person} isMain={person === main} />
      ))}
    </Box>
  );
}
