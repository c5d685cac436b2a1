import { isBlank, liveFields, parseField, Problem, stripInvisible, textDirection } from '@mirqat/domain';
import { MIRRORED, useLocale, UserLines, UserText, words } from '@mirqat/ui-rtl';
import { Box, Button, FormHelperText, IconButton, OutlinedInput, Stack, Typography } from '@mui/material';
import { SendHorizontal } from 'lucide-react';
import { useLayoutEffect, useRef, useState, type ReactNode, type SyntheticEvent } from 'react';
import type { RoomClient } from './engine/room-client';
import { useStore } from './engine/store';
import { roomText as text } from './text';

const NEAR_END_PX = 80;
const BUBBLE = { px: 1.5, py: 0.75, borderRadius: '10px', overflowWrap: 'anywhere' } as const;

function Composer({ client }: { client: RoomClient }): ReactNode {
  const { t } = useLocale();
  const [typed, setTyped] = useState('');
  const parsed = isBlank(stripInvisible(typed)) ? null : parseField(liveFields.chat, typed);

  function send(event: SyntheticEvent): void {
    event.preventDefault();
    if (typeof parsed !== 'string') return;
    client.say(parsed);
    setTyped('');
  }

  return (
    <Box component="form" onSubmit={send} sx={{ p: 1.5, borderTop: 1, borderColor: 'divider' }}>
      <Stack direction="row" spacing={1}>
        <OutlinedInput
          fullWidth
          autoComplete="off"
          value={typed}
          error={parsed instanceof Problem}
          placeholder={t(text.typeHere)}
          inputProps={{ 'aria-label': t(liveFields.chat.label), dir: typed ? textDirection(typed) : undefined }}
          onChange={({ target }) => setTyped(target.value)}
        />
        <IconButton type="submit" color="primary" aria-label={t(text.send)}>
          <SendHorizontal size={20} className={MIRRORED} />
        </IconButton>
      </Stack>
      {parsed instanceof Problem && (
        <FormHelperText error role="alert">
          {t(parsed.phrase, parsed.values)}
        </FormHelperText>
      )}
    </Box>
  );
}

export function Chat({ client, hostIds }: { client: RoomClient; hostIds: number[] }): ReactNode {
  const { t, format } = useLocale();
  const { messages, unconfirmed } = useStore(client);
  const log = useRef<HTMLDivElement>(null);
  // Someone who has scrolled up to read is left there.
  const isFollowing = useRef(true);
  useLayoutEffect(() => {
    if (isFollowing.current || unconfirmed.length > 0) log.current?.scrollTo({ top: log.current.scrollHeight });
  }, [messages, unconfirmed]);

  return (
    <>
      <Stack
        ref={log}
        role="log"
        tabIndex={0}
        aria-label={t(text.chat)}
        spacing={1}
        onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) =>
          (isFollowing.current = scrollHeight - scrollTop - clientHeight < NEAR_END_PX)
        }
        sx={{ flex: 1, minHeight: 0, overflowY: 'auto', p: 1.5 }}
      >
        {messages.length + unconfirmed.length === 0 && (
          <Typography color="textSecondary" sx={{ m: 'auto' }}>
            {t(text.noMessages)}
          </Typography>
        )}
        {messages.map(({ id, userId, name, message, timestamp }) => (
          <Box key={id} sx={{ ...BUBBLE, bgcolor: hostIds.includes(userId) ? 'brand.tint' : 'wash.neutral' }}>
            <Typography variant="caption" component="div" color="textSecondary">
              <strong>{userId === client.userId ? t(text.you) : <UserText>{name}</UserText>}</strong>
              {`${hostIds.includes(userId) ? ` · ${t(text.teacher)}` : ''} · ${format.time(timestamp)}`}
            </Typography>
            <UserLines>{message}</UserLines>
          </Box>
        ))}
        {unconfirmed.map(({ key, message, refusal }) => (
          <Box key={key} sx={{ ...BUBBLE, border: '1px dashed', borderColor: 'brand.outline' }}>
            <Typography variant="caption" component="div" color={refusal ? 'error' : 'textSecondary'}>
              {refusal ?? t(text.sending)}
            </Typography>
            <UserLines>{message}</UserLines>
            {refusal && (
              <Button size="small" onClick={() => client.say(message, key)}>
                {t(words.retry)}
              </Button>
            )}
          </Box>
        ))}
      </Stack>
      <Composer client={client} />
    </>
  );
}
