import { uploadFile, type UploadResponse } from '@mirqat/api-client';
import { failureMessage, oversizeMessage, useLocale } from '@mirqat/ui-rtl';
import { useEffect, useRef, useState } from 'react';
import { uploadText } from './text';

export interface Upload {
  kind: 'video' | 'image';
  /** The file on its way, if there is one. */
  active: { name: string; fraction: number } | null;
  error: { title: string; detail: string } | null;
  start: (file: File) => void;
  stop: () => void;
}

/** Sends one file at a time. Leaving the page stops it. */
export function useUpload(kind: Upload['kind'], onUploaded: (upload: UploadResponse) => void): Upload {
  const { t } = useLocale();
  const [active, setActive] = useState<Upload['active']>(null);
  const [error, setError] = useState<Upload['error']>(null);
  const running = useRef<AbortController>(null);
  useEffect(() => () => running.current?.abort(), []);

  async function send(file: File): Promise<void> {
    const oversize = oversizeMessage(file, kind, t);
    setError(oversize ? { title: t(uploadText.tooLarge), detail: oversize } : null);
    if (oversize) return;
    const { signal } = (running.current = new AbortController());
    const onProgress = (fraction: number): void => setActive({ name: file.name, fraction });
    onProgress(0);
    const result = await uploadFile(kind, file, { signal, onProgress });
    setActive(null);
    if ('data' in result) onUploaded(result.data);
    else if (!signal.aborted)
      setError({
        title: t(kind === 'video' ? uploadText.videoFailed : uploadText.failed),
        detail: failureMessage(result.error, t),
      });
  }

  return { kind, active, error, start: (file) => void send(file), stop: () => running.current?.abort() };
}
