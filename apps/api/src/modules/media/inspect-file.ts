import { readFile, writeFile } from 'node:fs/promises';
import { extname, join, parse } from 'node:path';
import type { UploadKind } from '@mirqat/domain';
import { fileTypeFromFile } from 'file-type/node';
import type { ApiError, ReceivedFile } from '../../platform';
import { toWebVtt } from './captions';
import { cleanImage } from './images';
import { mediaErrors } from './media.errors';
import { readVideoHeaders } from './video/read-headers';

export interface FileFacts {
  /** What to store: the upload itself, or a cleaned copy. */
  path: string;
  originalName: string;
  mimeType: string;
  durationSeconds: number | null;
  isPlayable: boolean;
}

interface Surroundings {
  scratchFolder: string;
  convertsVideo: boolean;
}

const ACCEPTED: Record<Exclude<UploadKind, 'caption'>, { formats: string[]; refusal: () => ApiError }> = {
  video: { formats: ['mp4', 'm4v', 'mov', 'avi', 'mkv', 'webm'], refusal: mediaErrors.NOT_A_VIDEO },
  image: { formats: ['jpg', 'png', 'gif', 'webp'], refusal: mediaErrors.NOT_AN_IMAGE },
  document: { formats: ['pdf', 'doc', 'docx', 'ppt', 'pptx'], refusal: mediaErrors.NOT_A_DOCUMENT },
  attachment: {
    formats: ['pdf', 'doc', 'docx', 'ppt', 'pptx', 'xlsx', 'zip', 'jpg', 'png', 'gif', 'webp'],
    refusal: mediaErrors.NOT_AN_ATTACHMENT,
  },
  cv: { formats: ['pdf', 'doc', 'docx'], refusal: mediaErrors.NOT_A_CV },
};

/** Old Word and PowerPoint files share one container, so only their names tell them apart. */
const OLD_OFFICE_TYPES = new Map([
  ['.doc', { ext: 'doc', mime: 'application/msword' }],
  ['.ppt', { ext: 'ppt', mime: 'application/vnd.ms-powerpoint' }],
]);

async function inspectVideo(facts: FileFacts, format: string, convertsVideo: boolean): Promise<FileFacts> {
  const video = await readVideoHeaders(facts.path);
  if (!video) throw mediaErrors.NOT_A_VIDEO();
  const { durationSeconds, hasWebCodecs, codecs } = video;
  const isPlayable = ['mp4', 'm4v'].includes(format) && hasWebCodecs && durationSeconds !== null;
  if (!isPlayable && !convertsVideo)
    throw mediaErrors.VIDEO_NOT_PLAYABLE({ format: [format.toUpperCase(), ...codecs].join(' / ') });
  return { ...facts, durationSeconds, isPlayable, mimeType: isPlayable ? 'video/mp4' : facts.mimeType };
}

/** Reads a file's type from its bytes, and refuses one that is not of the kind asked for. */
export async function inspectFile(
  { path, originalName }: ReceivedFile,
  kind: UploadKind,
  { scratchFolder, convertsVideo }: Surroundings,
): Promise<FileFacts> {
  const basics = { path, originalName, durationSeconds: null, isPlayable: false };
  const copy = join(scratchFolder, 'cleaned');
  if (kind === 'caption') {
    await writeFile(copy, toWebVtt(await readFile(path)));
    return { ...basics, path: copy, originalName: `${parse(originalName).name}.vtt`, mimeType: 'text/vtt' };
  }

  const detected = await fileTypeFromFile(path).catch(() => undefined);
  const type = detected?.ext === 'cfb' ? OLD_OFFICE_TYPES.get(extname(originalName).toLowerCase()) : detected;
  if (!type || !ACCEPTED[kind].formats.includes(type.ext)) throw ACCEPTED[kind].refusal();
  const facts = { ...basics, mimeType: type.mime };
  if (kind === 'video') return inspectVideo(facts, type.ext, convertsVideo);
  // An attached picture may be the work itself, so it keeps its full size.
  if (kind === 'attachment' || !type.mime.startsWith('image/')) return facts;
  await cleanImage(path, copy);
  return { ...facts, path: copy };
}
