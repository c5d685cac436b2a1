import type { PinnedCommentResponse, SoundResponse, WorkFileResponse } from '@mirqat/api-client';
import { CommentedRecording, type SoundHandle } from '@mirqat/classroom';
import { MAX_PINNED_COMMENTS } from '@mirqat/domain';
import { isolate, isolateFileName, useLocale } from '@mirqat/ui-rtl';
import { Box, Button, IconButton, Stack, Typography } from '@mui/material';
import { MessageSquarePlus, Pencil, Trash2 } from 'lucide-react';
import { useEffect, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { CommentComposer } from './comment-composer';
import { text } from './text';
import { useBusy, type BusyCounter } from './voice-field';

const BACK_SECONDS = 5;

interface Props {
  file: WorkFileResponse;
  sound: SoundResponse;
  /** Of all the submission's recordings. */
  comments: PinnedCommentResponse[];
  onChange: (comments: PinnedCommentResponse[]) => void;
  countBusy: BusyCounter;
  /** It takes the keyboard when the page opens. */
  isFirst: boolean;
}

interface Composing {
  opening: PinnedCommentResponse;
  /** Its place among the comments, if it is one of them. */
  index: number | null;
  /** Where to play on from afterwards, if the recording was playing. */
  resumesAt: number | null;
}

/** A recording to listen to and pin comments on. Its keys work while the focus is inside it. */
export function RecordingMarker({ file, sound, comments, onChange, countBusy, isFirst }: Props): ReactNode {
  const { t, format } = useLocale();
  const frame = useRef<HTMLDivElement>(null);
  const player = useRef<SoundHandle>(null);
  const isPlaying = useRef(false);
  const [second, setSecond] = useState(0);
  const [composing, setComposing] = useState<Composing | null>(null);
  useBusy(composing !== null, countBusy);
  useEffect(() => {
    if (isFirst) frame.current?.focus({ preventScroll: true });
  }, [isFirst]);
  const canComment = sound.url !== null && comments.length < MAX_PINNED_COMMENTS;

  function compose(edited?: PinnedCommentResponse): void {
    const wasPlaying = isPlaying.current;
    const at = player.current?.pause() ?? 0;
    setComposing({
      opening: edited ?? { file: file.code, second: Math.floor(at), text: null, voice: null },
      index: edited ? comments.indexOf(edited) : null,
      resumesAt: wasPlaying ? at : null,
    });
  }

  function close({ index, resumesAt }: Composing, pinned?: PinnedCommentResponse): void {
    if (pinned) onChange(index === null ? [...comments, pinned] : comments.with(index, pinned));
    setComposing(null);
    frame.current?.focus({ preventScroll: true });
    if (resumesAt !== null) player.current?.seek(resumesAt);
  }

  /** By the key's place, so that an Arabic layout works too. */
  function onKeyDown(event: KeyboardEvent): void {
    const handle = player.current;
    if (!handle || composing || event.ctrlKey || event.metaKey || event.altKey) return;
    const actions: Record<string, (() => unknown) | undefined> = {
      KeyK: () => (isPlaying.current ? handle.pause() : handle.seek(handle.pause())),
      KeyJ: () => handle.seek(Math.max(0, handle.pause() - BACK_SECONDS)),
      KeyC: () => canComment && compose(),
    };
    const act = actions[event.code];
    if (act) event.preventDefault();
    act?.();
  }

  function actionsOf(comment: PinnedCommentResponse): ReactNode {
    const time = format.clock(comment.second);
    const disabled = composing !== null;
    return (
      <>
        <IconButton aria-label={t(text.editComment, { time })} disabled={disabled} onClick={() => compose(comment)}>
          <Pencil size={16} />
        </IconButton>
        <IconButton
          aria-label={t(text.removeComment, { time })}
          disabled={disabled}
          onClick={() => onChange(comments.filter((other) => other !== comment))}
        >
          <Trash2 size={16} />
        </IconButton>
      </>
    );
  }

  const isRecitation = ({ target }: { target: EventTarget }): boolean =>
    target === frame.current?.querySelector('audio');
  return (
    <Box
      ref={frame}
      role="group"
      aria-label={t(text.recording, { name: isolateFileName(file.name) })}
      tabIndex={-1}
      onKeyDown={onKeyDown}
      onPlayCapture={(event) => isRecitation(event) && (isPlaying.current = true)}
      onPauseCapture={(event) => isRecitation(event) && (isPlaying.current = false)}
      sx={{ '&:focus': { outline: 'none' } }}
    >
      <CommentedRecording
        {...{ sound, actionsOf }}
        title={file.name}
        comments={comments.filter((comment) => comment.file === file.code)}
        playerRef={player}
        onSecond={setSecond}
      >
        {composing ? (
          <CommentComposer
            opening={composing.opening}
            lastSecond={Math.floor(sound.durationSeconds ?? Infinity)}
            onPin={(pinned) => close(composing, pinned)}
            onCancel={() => close(composing)}
          />
        ) : (
          <Stack direction="row" sx={{ flexWrap: 'wrap', alignItems: 'center', gap: 1.5 }}>
            <Button
              variant="contained"
              size="large"
              startIcon={<MessageSquarePlus size={20} />}
              disabled={!canComment}
              onClick={() => compose()}
              sx={{ flexGrow: { xs: 1, sm: 0 } }}
            >
              {t(text.commentAt, { time: isolate(format.clock(second)) })}
            </Button>
            <Typography variant="body2" color="textSecondary" sx={{ '@media (pointer: coarse)': { display: 'none' } }}>
              {t(text.keys)}
            </Typography>
          </Stack>
        )}
      </CommentedRecording>
    </Box>
  );
}
