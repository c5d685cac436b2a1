import { extname } from 'node:path';
import type { UploadKind } from '@mirqat/domain';
import { fileTypeFromFile } from 'file-type/node';
import type { ApiError, ReceivedFile } from '../../platform';
import { mediaErrors } from './media.errors';
import { probeVideo } from './probe-video';

export interface FileFacts {
  mimeType: string;
  durationSeconds: number | null;
}

const ACCEPTED: Record<UploadKind, { formats: string[]; refusal: () => ApiError }> = {
  video: { formats: ['mp4', 'm4v', 'mov', 'avi', 'mkv', 'webm'], refusal: mediaErrors.NOT_A_VIDEO },
  image: { formats: ['jpg', 'png', 'gif', 'webp'], refusal: mediaErrors.NOT_AN_IMAGE },
  document: { formats: ['pdf', 'doc', 'docx', 'ppt', 'pptx'], refusal: mediaErrors.NOT_A_DOCUMENT },
  cv: { formats: ['pdf', 'doc', 'docx'], refusal: mediaErrors.NOT_A_CV },
};

/** Old Word and PowerPoint files share one container, so only their names tell them apart. */
const OLD_OFFICE_TYPES = new Map([
  ['.doc', { ext: 'doc', mime: 'application/msword' }],
  ['.ppt', { ext: 'ppt', mime: 'application/vnd.ms-powerpoint' }],
]);

/** Reads a file's type from its bytes, and refuses one that is not of the kind asked for. */
export async function inspectFile({ path, originalName }: ReceivedFile, kind: UploadKind): Promise<FileFacts> {
  const detected = await fileTypeFromFile(path).catch(() => undefined);
  const type = detected?.ext === 'cfb' ? OLD_OFFICE_TYPES.get(extname(originalName).toLowerCase()) : detected;
  if (!type || !ACCEPTED[kind].formats.includes(type.ext)) throw ACCEPTED[kind].refusal();
  if (kind !== 'video') return { mimeType: type.mime, durationSeconds: null };

  const video = await probeVideo(path);
  if (!video) throw mediaErrors.NOT_A_VIDEO();
  if (!['mp4', 'm4v'].includes(type.ext) || !video.hasWebCodecs) {
    throw mediaErrors.VIDEO_NOT_PLAYABLE({ format: [type.ext.toUpperCase(), ...video.codecs].join(' / ') });
  }
  return { mimeType: 'video/mp4', durationSeconds: video.durationSeconds };
}
