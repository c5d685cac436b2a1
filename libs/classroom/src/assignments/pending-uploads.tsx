import { ConfirmDialog, FileName, isolateFileName, useLocale, words } from '@mirqat/ui-rtl';
import { Alert, AlertTitle, Button, CircularProgress, Stack } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { text } from './text';
import type { Uploads } from './use-uploads';

const DOWNLOAD_MS = 60_000;

function saveToDevice(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

export function PendingUploads({ uploads: { pending, retry, drop } }: { uploads: Uploads }): ReactNode {
  const { t } = useLocale();
  /** A recording that was never uploaded exists nowhere else, so removing one asks first. */
  const [doomed, setDoomed] = useState<File | null>(null);
  const action = (label: string, act: () => void): ReactNode => (
    <Button size="small" variant="outlined" color="inherit" onClick={act}>
      {label}
    </Button>
  );
  return pending.map((upload, index) =>
    upload.failure === null ? (
      <Alert
        key={index}
        severity="info"
        role="status"
        icon={<CircularProgress aria-hidden size={20} color="inherit" />}
      >
        {t(text.uploading)} <FileName>{upload.file.name}</FileName>
      </Alert>
    ) : (
      <Alert key={index} severity="error">
        <AlertTitle sx={{ overflowWrap: 'anywhere' }}>
          <FileName>{upload.file.name}</FileName>
        </AlertTitle>
        {upload.failure}
        <Stack direction="row" sx={{ mt: 1, flexWrap: 'wrap', gap: 1 }}>
          {action(t(words.retry), () => retry(upload))}
          {upload.isRecording && action(t(text.saveToDevice), () => saveToDevice(upload.file))}
          {action(t(text.remove), () => (upload.isRecording ? setDoomed(upload.file) : drop(upload)))}
        </Stack>
        {doomed === upload.file && (
          <ConfirmDialog
            isDestructive
            title={t(text.removeFile, { name: isolateFileName(upload.file.name) })}
            consequence={t(text.removeRecording)}
            confirmLabel={t(words.delete)}
            onConfirm={() => drop(upload)}
            onClose={() => setDoomed(null)}
          />
        )}
      </Alert>
    ),
  );
}
