import { FileName, isolate, useLocale } from '@mirqat/ui-rtl';
import { Box, IconButton, LinearProgress, Stack, Typography } from '@mui/material';
import { RotateCw, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { UploadError } from './send-file';
import { progressText as text } from './text';

export interface Transfer {
  name: string;
  size: number;
  /** Of the bytes really sent. */
  fraction: number;
  state: 'queued' | 'sending' | 'offline' | 'signedOut' | 'paused' | 'done' | 'failed';
  error?: UploadError;
}

interface Props {
  transfer: Transfer;
  onCancel: () => void;
  onRetry?: () => void;
}

export function TransferRow({ transfer, onCancel, onRetry }: Props): ReactNode {
  const { t, format } = useLocale();
  const { size, fraction, state, error } = transfer;
  const name = isolate(transfer.name);
  const percent = Math.floor(fraction * 100);
  const sent = t(text.sent, { sent: format.bytes(size * fraction), total: format.bytes(size) });
  const notes = {
    queued: `${t(text.queued)} · ${format.bytes(size)}`,
    sending: percent < 100 ? sent : t(text.checking),
    offline: t(text.offline),
    signedOut: t(text.signedOut),
    paused: sent,
    done: t(text.uploaded),
    failed: `${error?.title ?? ''}: ${error?.detail ?? ''}`,
  };
  const tone = { failed: 'error', offline: 'warning', signedOut: 'warning', done: 'success' } as const;
  const color = state in tone ? tone[state as keyof typeof tone] : undefined;
  return (
    <Stack direction="row" sx={{ alignItems: 'center', gap: 1 }}>
      <Box sx={{ flex: 1, minWidth: 0 }}>
        <Typography variant="body2" sx={{ fontWeight: 500 }}>
          <FileName>{transfer.name}</FileName>
        </Typography>
        {state !== 'queued' && state !== 'failed' && (
          <Stack direction="row" sx={{ alignItems: 'center', gap: 1.5 }}>
            <LinearProgress variant="determinate" value={percent} color={color} aria-label={name} sx={{ flex: 1 }} />
            <Typography variant="body2">{format.percent(percent)}</Typography>
          </Stack>
        )}
        <Typography variant="body2" color={color ?? 'textSecondary'} role={state === 'failed' ? 'alert' : undefined}>
          {notes[state]}
        </Typography>
      </Box>
      {state === 'failed' && onRetry && (
        <IconButton aria-label={t(text.retryNamed, { name })} onClick={onRetry}>
          <RotateCw size={18} />
        </IconButton>
      )}
      {state !== 'done' && (
        <IconButton aria-label={t(text.stopNamed, { name })} onClick={onCancel}>
          <X size={18} />
        </IconButton>
      )}
    </Stack>
  );
}
