import { IDEMPOTENCY_HEADER } from '@mirqat/domain';
import { failureFrom, languageHeader, type ApiFailure } from './base-api';
import type { UploadResponse } from './generated/api';
import { withRetryKey } from './retry-keys';

export interface UploadOptions {
  /** From 0 to 1, by bytes really sent. */
  onProgress: (fraction: number) => void;
  /** The connection is down, and the upload will go on by itself. */
  onWaiting?: () => void;
  signal: AbortSignal;
}

type UploadKind = 'video' | 'image' | 'document' | 'pdf' | 'caption';

export type UploadResult = { data: UploadResponse } | { error: ApiFailure };

/** The file was moved, changed or deleted after it was chosen. */
export const UNREADABLE: ApiFailure = { statusCode: 0, code: 'FILE_UNREADABLE' };

/** A browser fails a request whose file it cannot read exactly as it fails one with no connection. */
export const isReadable = (file: File): Promise<boolean> =>
  file
    .slice(0, 1)
    .arrayBuffer()
    .then(
      () => true,
      () => false,
    );

/** Outside RTK Query because `fetch` cannot report how much it has sent. */
async function sendFile(
  kind: UploadKind,
  file: File,
  key: string,
  { onProgress, signal }: UploadOptions,
): Promise<UploadResult> {
  if (signal.aborted) return { error: failureFrom(0, null) };
  const form = new FormData();
  form.append('file', file);
  const request = new XMLHttpRequest();
  request.open('POST', `/api/teacher/upload/${kind}`);
  request.responseType = 'json';
  for (const [name, value] of Object.entries(languageHeader())) request.setRequestHeader(name, value);
  request.setRequestHeader(IDEMPOTENCY_HEADER, key);
  request.upload.addEventListener('progress', ({ loaded, total }) => onProgress(total ? loaded / total : 0));
  signal.addEventListener('abort', () => request.abort());
  const result = await new Promise<UploadResult>((resolve) => {
    request.addEventListener('loadend', () => {
      resolve(
        request.status === 201
          ? { data: request.response as UploadResponse }
          : { error: failureFrom(request.status, request.response) },
      );
    });
    request.send(form);
  });
  return request.status === 0 && !(await isReadable(file)) ? { error: UNREADABLE } : result;
}

export const uploadFile = (kind: UploadKind, file: File, options: UploadOptions): Promise<UploadResult> =>
  withRetryKey([kind, file], (key) => sendFile(kind, file, key, options));
