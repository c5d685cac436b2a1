import type { PinnedCommentResponse, SoundResponse } from '@mirqat/api-client';
import { Ltr, useLocale, UserLines } from '@mirqat/ui-rtl';
import { Box, Button, Stack } from '@mui/material';
import { Play, Volume2 } from 'lucide-react';
import { useRef, useState, type ReactNode, type RefObject } from 'react';
import { PreparedSound, type SoundHandle } from '../sound';
import { text } from './text';

/** A teacher stops just after a mistake, so its moment is played from a little before. */
export const LEAD_IN_SECONDS = 2;

interface Props {
  sound: SoundResponse;
  title: string;
  comments: PinnedCommentResponse[];
  /** For a marker: the player's handle, the controls under it, and those beside each comment. */
  playerRef?: RefObject<SoundHandle | null>;
  onSecond?: (second: number) => void;
  children?: ReactNode;
  actionsOf?: (comment: PinnedCommentResponse) => ReactNode;
}

/** Its player shows on demand, so that many of them do not bury the list. */
function SpokenComment({ sound, title }: { sound: SoundResponse; title: string }): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  const hasStarted = useRef(false);
  function start(player: SoundHandle | null): void {
    if (!player || hasStarted.current) return;
    hasStarted.current = true;
    player.seek(0);
  }
  if (isOpen) return <PreparedSound sound={sound} title={title} ref={start} />;
  return (
    <Button size="small" startIcon={<Volume2 size={18} />} onClick={() => setIsOpen(true)} sx={{ alignSelf: 'start' }}>
      {title}
    </Button>
  );
}

/** A recording with a mark at each comment, and the comments in order. Pressing one plays its moment. */
export function CommentedRecording({
  sound,
  title,
  comments,
  playerRef,
  onSecond,
  children,
  actionsOf,
}: Props): ReactNode {
  const { t, format } = useLocale();
  const ownRef = useRef<SoundHandle>(null);
  const player = playerRef ?? ownRef;
  const [now, setNow] = useState<number | null>(null);
  const ordered = comments.toSorted((one, other) => one.second - other.second);
  function follow(seconds: number): void {
    setNow(Math.floor(seconds));
    onSecond?.(Math.floor(seconds));
  }
  return (
    <Stack spacing={1.5}>
      <PreparedSound
        {...{ sound, title }}
        ref={player}
        marks={ordered.map(({ second, text: words }) => ({ seconds: second, label: words ?? format.clock(second) }))}
        onTime={follow}
      />
      {children}
      {ordered.length > 0 && (
        <Stack component="ol" aria-label={t(text.comments)} spacing={1} sx={{ m: 0, p: 0, listStyle: 'none' }}>
          {ordered.map((comment, index) => {
            const { second, text: words, voice } = comment;
            const time = format.clock(second);
            const isNow = now !== null && Math.abs(now - second) <= LEAD_IN_SECONDS;
            return (
              <Stack
                component="li"
                key={`${index} ${voice?.code ?? ''}`}
                sx={{ p: 0.5, borderRadius: 1, bgcolor: isNow ? 'brand.tint' : 'wash.neutral' }}
              >
                <Stack direction="row" sx={{ alignItems: 'start' }}>
                  <Button
                    color="inherit"
                    title={t(text.hearMoment, { time })}
                    onClick={() => player.current?.seek(Math.max(0, second - LEAD_IN_SECONDS))}
                    sx={{
                      flex: 1,
                      minWidth: 0,
                      px: 1,
                      gap: 1.5,
                      justifyContent: 'start',
                      alignItems: 'start',
                      textAlign: 'start',
                      fontWeight: 400,
                    }}
                  >
                    <Box
                      component="span"
                      sx={{
                        display: 'inline-flex',
                        flexShrink: 0,
                        alignItems: 'center',
                        gap: 0.5,
                        color: 'primary.main',
                        fontWeight: 700,
                      }}
                    >
                      <Play aria-hidden size={14} fill="currentColor" />
                      <Ltr>{time}</Ltr>
                    </Box>{' '}
                    <Box component="span" sx={{ minWidth: 0, overflowWrap: 'anywhere', whiteSpace: 'normal' }}>
                      {words && <UserLines>{words}</UserLines>}
                    </Box>
                  </Button>
                  {actionsOf?.(comment)}
                </Stack>
                {voice?.sound && <SpokenComment sound={voice.sound} title={t(text.spokenComment, { time })} />}
              </Stack>
            );
          })}
        </Stack>
      )}
    </Stack>
  );
}
