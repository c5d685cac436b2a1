import {
  useRemoveRecordingPartMutation,
  useSetRecordingPartHiddenMutation,
  type RecordingPartResponse,
} from '@mirqat/api-client';
import { ConfirmDialog, StatusChip, useLocale, useToasts, words } from '@mirqat/ui-rtl';
import { Box, Button, Stack, Typography } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { partStateNames, recordingText as text } from './text';

interface Props {
  part: RecordingPartResponse;
  number: number;
  isInCourse: boolean;
}

export function RecordingPart({ part, number, isInCourse }: Props): ReactNode {
  const { t, format } = useLocale();
  const toasts = useToasts();
  const [[setHidden, hiding], [remove]] = [useSetRecordingPartHiddenMutation(), useRemoveRecordingPartMutation()];
  const [isPlaying, setIsPlaying] = useState(false);
  const [isRemoving, setIsRemoving] = useState(false);
  const { id, state, isHidden, endedAt, durationSeconds, videoUrl } = part;
  const name = t(text.part, { number });
  const length = durationSeconds === null ? [] : [format.clock(durationSeconds)];

  async function toggleHidden(): Promise<void> {
    const { error } = await setHidden({ id, hideRecordingPartRequest: { isHidden: !isHidden } });
    if (error) toasts.failure(error);
  }

  return (
    <Stack component="li" aria-label={name} spacing={1} sx={{ py: 1.5 }}>
      <Stack direction="row" sx={{ flexWrap: 'wrap', alignItems: 'center', gap: 1 }}>
        <Box sx={{ flex: '1 0 160px' }}>
          <Typography variant="subtitle2" component="p">
            {name}
          </Typography>
          <Typography variant="body2" color="textSecondary">
            {[...length, format.dateTime(endedAt)].join(' · ')}
          </Typography>
        </Box>
        {state !== 'ready' && (
          <StatusChip tone={state === 'failed' ? 'error' : 'warning'}>{t(partStateNames[state])}</StatusChip>
        )}
        {isHidden && <StatusChip tone="neutral">{t(text.hidden)}</StatusChip>}
        <Stack direction="row" sx={{ flexWrap: 'wrap', gap: 0.5 }}>
          {videoUrl && (
            <Button size="small" aria-expanded={isPlaying} onClick={() => setIsPlaying(!isPlaying)}>
              {t(text.preview)}
            </Button>
          )}
          {state === 'ready' && (
            <Button size="small" loading={hiding.isLoading} onClick={() => void toggleHidden()}>
              {t(isHidden ? text.show : text.hide)}
            </Button>
          )}
          <Button size="small" color="error" onClick={() => setIsRemoving(true)}>
            {t(words.delete)}
          </Button>
        </Stack>
      </Stack>
      {isPlaying && videoUrl && (
        <Box component="video" src={videoUrl} aria-label={name} controls autoPlay playsInline sx={{ maxWidth: 480 }} />
      )}
      {isRemoving && (
        <ConfirmDialog
          title={t(text.removeTitle, { number })}
          consequence={t(isInCourse ? text.removeFromClassOnly : text.removeConsequence)}
          confirmLabel={t(words.delete)}
          isDestructive
          onConfirm={() => remove({ id }).unwrap()}
          onClose={() => setIsRemoving(false)}
        />
      )}
    </Stack>
  );
}
