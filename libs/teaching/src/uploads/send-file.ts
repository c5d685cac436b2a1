import {
  api,
  UNREADABLE,
  UPLOAD_TAGS,
  uploadFile,
  uploadResumably,
  type ApiFailure,
  type StoreDispatch,
  type UploadOptions,
  type UploadResult,
} from '@mirqat/api-client';
import { GIGABYTE, isRecording, LESSON_PDF_MB, problems, RESUMABLE_LIMIT_BYTES } from '@mirqat/domain';
import { failureMessage, oversizeMessage, type Translate } from '@mirqat/ui-rtl';
import { progressText as text } from './text';

export type FileKind = 'video' | 'audio' | 'image' | 'document' | 'pdf' | 'caption';

export interface UploadError {
  title: string;
  detail: string;
}

export const VIDEO_LIMIT = { gigabytes: RESUMABLE_LIMIT_BYTES / GIGABYTE };

/** Known before a byte is sent. */
export function sizeError(file: File, kind: FileKind, t: Translate): UploadError | null {
  const videoMessage = file.size > RESUMABLE_LIMIT_BYTES ? t(problems.videoTooLarge, VIDEO_LIMIT) : null;
  const detail = isRecording(kind)
    ? videoMessage
    : kind === 'pdf'
      ? oversizeMessage(file, 'document', t, LESSON_PDF_MB)
      : oversizeMessage(file, kind, t);
  return detail ? { title: t(text.tooLarge), detail } : null;
}

export function uploadError(failure: ApiFailure, t: Translate): UploadError {
  return { title: t(text.failed), detail: failure === UNREADABLE ? t(text.unreadable) : failureMessage(failure, t) };
}

export const isSignedOut = (result: UploadResult): boolean => 'error' in result && result.error.statusCode === 401;

/** Sends a video or a sound in resumable pieces and anything else whole, then refreshes what shows the teacher's files. */
export async function sendFile(
  dispatch: StoreDispatch,
  kind: FileKind,
  file: File,
  options: UploadOptions,
): Promise<UploadResult> {
  const result = await (isRecording(kind) ? uploadResumably(file, options) : uploadFile(kind, file, options));
  // These requests pass the store by, so it has to be told that the sign-in is gone.
  dispatch(api.util.invalidateTags(isSignedOut(result) ? ['Auth'] : UPLOAD_TAGS));
  return result;
}
