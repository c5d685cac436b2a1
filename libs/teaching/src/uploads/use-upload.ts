import { CANCELLED, UNREADABLE, type ApiFailure, type StoreDispatch, type UploadResponse } from '@mirqat/api-client';
import { useLocale } from '@mirqat/ui-rtl';
import { useEffect, useRef, useState } from 'react';
import { useDispatch } from 'react-redux';
import { sendFile, sizeError, uploadError, type FileKind, type UploadError } from './send-file';
import type { Transfer } from './transfer-row';

export interface Upload {
  /** The file on its way, if there is one. */
  active: Transfer | null;
  error: UploadError | null;
  start: (file: File, kind: FileKind) => void;
  stop: () => void;
}

interface Options {
  form: { during: (upload: Promise<unknown>) => void };
  onUploaded: (upload: UploadResponse) => void;
  /** Looks at the file before a byte is sent. */
  check?: (file: File) => Promise<UploadError | null>;
  explain?: (failure: ApiFailure) => UploadError;
}

/** Sends one file at a time for a form. Leaving the form pauses a video, which choosing it again resumes. */
export function useUpload({ form, onUploaded, check, explain }: Options): Upload {
  const { t } = useLocale();
  const dispatch = useDispatch<StoreDispatch>();
  const [active, setActive] = useState<Transfer | null>(null);
  const [error, setError] = useState<UploadError | null>(null);
  const running = useRef<AbortController>(null);
  useEffect(() => () => running.current?.abort(), []);

  async function send(file: File, kind: FileKind): Promise<void> {
    const oversize = sizeError(file, kind, t);
    setError(oversize);
    if (oversize) return;
    const { signal } = (running.current = new AbortController());
    const onProgress = (fraction: number): void =>
      setActive({ name: file.name, size: file.size, fraction, state: 'sending' });
    const onWaiting = (): void => setActive((transfer) => transfer && { ...transfer, state: 'offline' });
    onProgress(0);
    const refusal = check && (await check(file));
    if (refusal) {
      setActive(null);
      setError(refusal);
      return;
    }
    const result = await sendFile(dispatch, kind, file, { signal, onProgress, onWaiting });
    setActive(null);
    if (signal.aborted) return;
    if ('data' in result) onUploaded(result.data);
    else setError(explain && result.error !== UNREADABLE ? explain(result.error) : uploadError(result.error, t));
  }

  return {
    active,
    error,
    start: (file, kind) => form.during(send(file, kind)),
    stop: () => running.current?.abort(CANCELLED),
  };
}
