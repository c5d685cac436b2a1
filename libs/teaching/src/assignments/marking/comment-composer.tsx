import type { PinnedCommentResponse } from '@mirqat/api-client';
import { commentFields, textDirection } from '@mirqat/domain';
import { isolate, keepUnsent, readUnsent, useLocale, UserText, words } from '@mirqat/ui-rtl';
import { Button, Chip, IconButton, OutlinedInput, Stack, Typography, useMediaQuery } from '@mui/material';
import { Minus, Plus } from 'lucide-react';
import { useState, type KeyboardEvent, type ReactNode } from 'react';
import { text } from './text';
import { VoiceField, type BusyCounter } from './voice-field';

const RECENT_KEY = 'marking.recent-comments';
const RECENT_COUNT = 8;
const RECENT_LENGTH = 40;

/** The same few mistakes come up in every recitation, so this device remembers the last short comments. */
function recentComments(): string[] {
  const kept = readUnsent(RECENT_KEY);
  return Array.isArray(kept) ? kept.filter((comment) => typeof comment === 'string') : [];
}

function remember(comment: string): void {
  if (comment && comment.length <= RECENT_LENGTH)
    keepUnsent(RECENT_KEY, [...new Set([comment, ...recentComments()])].slice(0, RECENT_COUNT));
}

interface Props {
  opening: PinnedCommentResponse;
  lastSecond: number;
  onPin: (comment: PinnedCommentResponse) => void;
  onCancel: () => void;
}

export function CommentComposer({ opening, lastSecond, onPin, onCancel }: Props): ReactNode {
  const { t, format } = useLocale();
  const [second, setSecond] = useState(opening.second);
  const [typed, setTyped] = useState(opening.text ?? '');
  const [voice, setVoice] = useState(opening.voice);
  const [busy, setBusy] = useState(0);
  const countBusy: BusyCounter = (change) => setBusy((count) => count + change);
  const isTouched = useMediaQuery('(pointer: coarse)', { noSsr: true });
  const title = t(text.commentOn, { time: isolate(format.clock(second)) });
  const canPin = busy === 0 && (typed.trim() !== '' || voice !== null);

  function pin(written: string, spoken = voice): void {
    remember(written.trim());
    onPin({ file: opening.file, second, text: written.trim() || null, voice: spoken });
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Escape' && busy === 0) onCancel();
    if (event.key !== 'Enter') return;
    event.preventDefault();
    if (canPin) pin(typed);
  }

  return (
    <Stack role="group" aria-label={title} spacing={1.5} sx={{ p: 1.5, borderRadius: 1, bgcolor: 'brand.tint' }}>
      <Stack direction="row" sx={{ alignItems: 'center' }}>
        <Typography variant="subtitle1" component="p" sx={{ flex: 1 }}>
          {title}
        </Typography>
        <IconButton
          aria-label={t(text.earlier)}
          title={t(text.earlier)}
          disabled={second <= 0}
          onClick={() => setSecond(second - 1)}
        >
          <Minus size={18} />
        </IconButton>
        <IconButton
          aria-label={t(text.later)}
          title={t(text.later)}
          disabled={second >= lastSecond}
          onClick={() => setSecond(second + 1)}
        >
          <Plus size={18} />
        </IconButton>
      </Stack>
      <OutlinedInput
        // On a phone the keyboard would cover the recent comments and the microphone.
        autoFocus={!isTouched}
        value={typed}
        placeholder={t(commentFields.text.label)}
        inputProps={{
          'aria-label': t(commentFields.text.label),
          maxLength: commentFields.text.rule.schema.maxLength,
          enterKeyHint: 'done',
          dir: typed ? textDirection(typed) : undefined,
        }}
        onChange={({ target }) => setTyped(target.value)}
        onKeyDown={onKeyDown}
      />
      <Stack
        role="group"
        aria-label={t(text.recent)}
        direction="row"
        sx={{ flexWrap: 'wrap', gap: 1, '&:empty': { display: 'none' } }}
      >
        {recentComments()
          .filter((comment) => comment.includes(typed.trim()))
          .map((comment) => (
            <Chip
              key={comment}
              label={<UserText>{comment}</UserText>}
              disabled={busy > 0}
              onClick={() => pin(comment)}
              sx={{ height: 44, bgcolor: 'background.paper' }}
            />
          ))}
      </Stack>
      <VoiceField
        label={t(text.speakComment)}
        voice={voice}
        countBusy={countBusy}
        onChange={(spoken) => (spoken ? pin(typed, spoken) : setVoice(null))}
      />
      <Stack direction="row" spacing={1}>
        <Button variant="contained" disabled={!canPin} onClick={() => pin(typed)}>
          {t(text.pin)}
        </Button>
        <Button color="inherit" onClick={onCancel}>
          {t(words.cancel)}
        </Button>
      </Stack>
    </Stack>
  );
}
