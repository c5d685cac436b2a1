import { failureFrom, languageHeader, type ApiFailure } from './base-api';
import type { UploadResponse } from './generated/api';

export interface UploadOptions {
  /** From 0 to 1, by bytes really sent. */
  onProgress: (fraction: number) => void;
  /** The connection is down, and the upload will go on by itself. */
  onWaiting?: () => void;
  signal: AbortSignal;
}

export type UploadResult = { data: UploadResponse } | { error: ApiFailure };

/** Outside RTK Query because `fetch` cannot report how much it has sent. */
export function uploadFile(
  kind: 'video' | 'image' | 'document' | 'caption',
  file: File,
  { onProgress, signal }: UploadOptions,
): Promise<UploadResult> {
  const form = new FormData();
  form.append('file', file);
  const request = new XMLHttpRequest();
  request.open('POST', `/api/teacher/upload/${kind}`);
  request.responseType = 'json';
  for (const [name, value] of Object.entries(languageHeader())) request.setRequestHeader(name, value);
  request.upload.addEventListener('progress', ({ loaded, total }) => onProgress(total ? loaded / total : 0));
  signal.addEventListener('abort', () => request.abort());
  return new Promise((resolve) => {
    request.addEventListener('loadend', () => {
      resolve(
        request.status === 201
          ? { data: request.response as UploadResponse }
          : { error: failureFrom(request.status, request.response) },
      );
    });
    request.send(form);
  });
}
