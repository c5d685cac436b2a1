import { UPLOAD_LIMIT_MB, type Phrase } from '@mirqat/domain';
import { FileButton, isolate, useLocale } from '@mirqat/ui-rtl';
import { Alert, AlertTitle, Button, LinearProgress, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { uploadText as text } from './text';
import type { Upload } from './use-upload';

interface Props {
  upload: Upload;
  label: Phrase;
  hint: Phrase;
  /** Given when there is a file to remove. */
  onRemove: (() => void) | undefined;
}

export function UploadField({ upload: { kind, active, error, start, stop }, label, hint, onRemove }: Props): ReactNode {
  const { t, format } = useLocale();
  if (active) {
    const percent = Math.floor(active.fraction * 100);
    const status = percent < 100 ? t(text.uploading, { name: isolate(active.name) }) : t(text.checking);
    return (
      <Stack spacing={1}>
        <Typography variant="body2">{status}</Typography>
        <Stack direction="row" spacing={1.5} sx={{ alignItems: 'center' }}>
          <LinearProgress variant="determinate" value={percent} aria-label={status} sx={{ flex: 1 }} />
          <Typography variant="body2">{format.percent(percent)}</Typography>
        </Stack>
        <Button size="small" color="error" onClick={stop} sx={{ alignSelf: 'flex-start' }}>
          {t(text.stop)}
        </Button>
      </Stack>
    );
  }
  return (
    <Stack spacing={1}>
      <Stack direction="row" spacing={1}>
        <FileButton kind={kind} onFile={start}>
          {t(label)}
        </FileButton>
        {onRemove && (
          <Button color="error" onClick={onRemove}>
            {t(text.remove)}
          </Button>
        )}
      </Stack>
      <Typography variant="body2" color="textSecondary">
        {t(hint, { megabytes: UPLOAD_LIMIT_MB[kind] })}
      </Typography>
      {error && (
        <Alert severity="error">
          <AlertTitle>{error.title}</AlertTitle>
          {error.detail}
        </Alert>
      )}
    </Stack>
  );
}
