import { useConvertUploadMutation, useGetStorageQuery, type UploadResponse } from '@mirqat/api-client';
import { ConfirmDialog, isolate, isolateFileName, useLocale, useToasts } from '@mirqat/ui-rtl';
import { Button, IconButton } from '@mui/material';
import { RefreshCw } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { stateText as text } from './text';

/** A failed video is converted again at one press. A ready one is asked about first, since it already plays. */
export function ConvertAgain({ video }: { video: UploadResponse }): ReactNode {
  const { t } = useLocale();
  const toasts = useToasts();
  const [convertUpload, { isLoading }] = useConvertUploadMutation();
  const [isAsking, setIsAsking] = useState(false);
  const convertsVideo = useGetStorageQuery().data?.convertsVideo;
  if (!convertsVideo || video.size === 0) return null;

  const label = t(text.convertNamed, { name: isolate(video.originalName) });
  const convert = (): Promise<void> =>
    convertUpload({ id: video.id })
      .unwrap()
      .then(() => toasts.success(t(text.convertQueued)));

  if (video.state === 'failed') {
    return (
      <Button
        variant="outlined"
        size="small"
        aria-label={label}
        startIcon={<RefreshCw size={16} />}
        loading={isLoading}
        onClick={() => void convert().catch(toasts.failure)}
      >
        {t(text.convertAgain)}
      </Button>
    );
  }
  return (
    <>
      <IconButton aria-label={label} title={label} onClick={() => setIsAsking(true)}>
        <RefreshCw size={18} />
      </IconButton>
      {isAsking && (
        <ConfirmDialog
          title={t(text.convertTitle)}
          consequence={t(text.convertConsequence, { name: isolateFileName(video.originalName) })}
          confirmLabel={t(text.convertAgain)}
          onConfirm={convert}
          onClose={() => setIsAsking(false)}
        />
      )}
    </>
  );
}
