import type { UploadResponse } from '@mirqat/api-client';
import { FileButton, useLocale } from '@mirqat/ui-rtl';
import { Alert, AlertTitle, Button, Stack, Typography } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { LibraryPicker } from './library-picker';
import type { FileKind } from './send-file';
import { text } from './text';
import { TransferRow } from './transfer-row';
import { useUpload } from './use-upload';

type Props = Parameters<typeof useUpload>[0] & {
  kind: FileKind;
  label: string;
  /** With this, it takes a sound too, and has a button of these words for one. */
  soundLabel?: string;
  hint: string;
  /** For a file that was uploaded earlier, if that differs from `onUploaded`. */
  onPicked?: (file: UploadResponse) => void;
  /** Given when there is a file to remove. */
  onRemove?: () => void;
};

/** Gives a form one file, newly uploaded or chosen from the teacher's own. */
export function UploadField({ kind, label, soundLabel, hint, onPicked, onRemove, ...options }: Props): ReactNode {
  const { t } = useLocale();
  const { active, error, start, stop } = useUpload(options);
  const [isPicking, setIsPicking] = useState(false);
  if (active) return <TransferRow transfer={active} onCancel={stop} />;
  return (
    <Stack spacing={1}>
      <Stack direction="row" sx={{ flexWrap: 'wrap', gap: 0.5 }}>
        <FileButton size="small" kind={kind} onFile={(file) => start(file, kind)}>
          {label}
        </FileButton>
        {soundLabel && (
          <FileButton size="small" kind="audio" onFile={(file) => start(file, 'audio')}>
            {soundLabel}
          </FileButton>
        )}
        <Button size="small" onClick={() => setIsPicking(true)}>
          {t(text.fromLibrary)}
        </Button>
        {onRemove && (
          <Button size="small" color="error" onClick={onRemove}>
            {t(text.remove)}
          </Button>
        )}
      </Stack>
      <Typography variant="body2" color="textSecondary">
        {hint}
      </Typography>
      {error && (
        <Alert severity="error">
          <AlertTitle>{error.title}</AlertTitle>
          {error.detail}
        </Alert>
      )}
      {isPicking && (
        <LibraryPicker
          kind={soundLabel ? 'recording' : kind}
          onClose={() => setIsPicking(false)}
          onPick={(file) => {
            setIsPicking(false);
            (onPicked ?? options.onUploaded)(file);
          }}
        />
      )}
    </Stack>
  );
}
