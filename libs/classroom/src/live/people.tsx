import { isolate, type HostCommand, type Participant } from '@mirqat/domain';
import { ConfirmDialog, StatusChip, useLocale, UserText } from '@mirqat/ui-rtl';
import { Box, Button, IconButton, Menu, MenuItem, Stack, Typography } from '@mui/material';
import { EllipsisVertical } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { RoomClient } from './engine/room-client';
import { useStore } from './engine/store';
import { ParticipantAvatar } from './stage';
import { commandNames, roomText as text } from './text';

/** The teacher, then speakers, then raised hands in their order. */
function rankOf({ role, hasFloor, queuePlace }: Participant): number {
  if (role === 'teacher') return -1;
  return hasFloor ? 0 : (queuePlace ?? Number.MAX_SAFE_INTEGER);
}

function HostActions({ client, person }: { client: RoomClient; person: Participant }): ReactNode {
  const { t } = useLocale();
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  const [isRemoving, setIsRemoving] = useState(false);
  const { id: userId, hasFloor, isMuted, isRaised } = person;
  const name = isolate(person.name);
  const floor = hasFloor ? 'take_floor' : 'give_floor';
  const commands: HostCommand[] = [floor];
  if (hasFloor) commands.push(isMuted ? 'unmute' : 'mute');
  if (isRaised) commands.push('lower_hand');

  function choose(type: HostCommand): void {
    setAnchor(null);
    if (type === 'remove') setIsRemoving(true);
    else client.send({ type, userId });
  }

  return (
    <>
      {isRaised && !hasFloor && (
        <Button size="small" variant="outlined" onClick={() => choose(floor)} sx={{ flex: 'none' }}>
          {t(commandNames[floor])}
        </Button>
      )}
      <IconButton aria-label={t(text.actionsFor, { name })} onClick={({ currentTarget }) => setAnchor(currentTarget)}>
        <EllipsisVertical size={18} />
      </IconButton>
      {anchor && (
        <Menu open anchorEl={anchor} onClose={() => setAnchor(null)}>
          {[...commands, 'remove' as const].map((type) => (
            <MenuItem key={type} onClick={() => choose(type)}>
              {t(commandNames[type])}
            </MenuItem>
          ))}
        </Menu>
      )}
      {isRemoving && (
        <ConfirmDialog
          title={t(text.removeTitle, { name })}
          consequence={t(text.removeConsequence)}
          confirmLabel={t(commandNames.remove)}
          isDestructive
          onConfirm={() => client.send({ type: 'remove', userId })}
          onClose={() => setIsRemoving(false)}
        />
      )}
    </>
  );
}

export function People({ client, isHost }: { client: RoomClient; isHost: boolean }): ReactNode {
  const { t } = useLocale();
  const people = useStore(client).participants.toSorted((one, other) => rankOf(one) - rankOf(other));
  return (
    <Box component="ul" aria-label={t(text.peopleList)} tabIndex={0} sx={{ m: 0, p: 1.5, overflowY: 'auto' }}>
      {people.map((person) => (
        <Stack key={person.id} component="li" direction="row" sx={{ alignItems: 'center', gap: 1, py: 0.75 }}>
          <ParticipantAvatar person={person} size={36} />
          <Box sx={{ flex: 1, minWidth: 0 }}>
            <Typography variant="subtitle2" component="div" noWrap>
              <UserText>{person.name}</UserText>
              {person.id === client.userId && ` (${t(text.you)})`}
            </Typography>
            <Stack direction="row" sx={{ flexWrap: 'wrap', gap: 0.5 }}>
              {person.hasFloor && (
                <StatusChip tone="success">{t(person.role === 'teacher' ? text.teacher : text.hasFloor)}</StatusChip>
              )}
              {person.queuePlace && (
                <StatusChip tone="warning">{t(text.inQueue, { place: person.queuePlace })}</StatusChip>
              )}
              {person.isMuted && <StatusChip tone="error">{t(text.muted)}</StatusChip>}
              {!person.hasMedia && <StatusChip tone="neutral">{t(text.chatOnlyChip)}</StatusChip>}
            </Stack>
          </Box>
          {isHost && person.role === 'student' && <HostActions client={client} person={person} />}
        </Stack>
      ))}
    </Box>
  );
}
