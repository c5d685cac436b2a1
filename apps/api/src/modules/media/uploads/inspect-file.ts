import { readFile, writeFile } from 'node:fs/promises';
import { join, parse } from 'node:path';
import type { UploadKind } from '@mirqat/domain';
import { fileTypeFromFile } from 'file-type/node';
import { decodeTextFile, type ReceivedFile } from '../../../platform';
import { toWebVtt } from '../captions/web-vtt';
import { downloadName, isBinaryName, isMaterialType, isProgramName, PLAIN_TEXT } from './file-formats';
import { fileTypeOf, PROGRAM, signedTypeOf } from './file-type-of';
import { cleanImage } from '../images/images';
import { mediaErrors } from '../media.errors';
import { inspectSound } from '../sound/inspect-sound';
import { inspectVideo, type Surroundings } from '../video/inspect-video';

export interface FileFacts {
  /** What to store: the upload itself, or a cleaned copy. */
  path: string;
  originalName: string;
  mimeType: string;
  durationSeconds: number | null;
  isPlayable: boolean;
}

const VIDEO_FORMATS = ['mp4', 'm4v', 'm4a', 'mov', 'avi', 'mkv', 'webm'];
const IMAGE_TYPE = /^image\/(jpeg|png|gif|webp|heic|avif)$/;
const HEIF_ENDING = /\.(hei[cf]|hif|avif)$/i;
const CV_TYPE = /\/(pdf|rtf|msword)$|\.(wordprocessingml\.document|opendocument\.text)$/;

/** Whether it can be stored as an `image`. */
export const isImage = async ({ path }: ReceivedFile): Promise<boolean> => IMAGE_TYPE.test(await signedTypeOf(path));

async function inspectImage(facts: FileFacts, copy: string): Promise<FileFacts> {
  if (!IMAGE_TYPE.test(facts.mimeType)) throw mediaErrors.NOT_AN_IMAGE();
  const mimeType = await cleanImage(facts.path, facts.mimeType, copy);
  const originalName =
    mimeType === facts.mimeType
      ? facts.originalName
      : downloadName(facts.originalName.replace(HEIF_ENDING, ''), mimeType);
  return { ...facts, path: copy, mimeType, originalName };
}

function checkMaterial({ originalName, mimeType }: FileFacts, kind: 'document' | 'attachment'): void {
  if (mimeType === PROGRAM || isProgramName(originalName)) throw mediaErrors.FILE_IS_PROGRAM();
  if (mimeType === PLAIN_TEXT && isBinaryName(originalName)) throw mediaErrors.FILE_NOT_AS_NAMED();
  if (isMaterialType(mimeType)) return;
  if (kind === 'attachment') throw mediaErrors.NOT_AN_ATTACHMENT();
  throw mimeType.startsWith('video/') ? mediaErrors.VIDEO_AS_MATERIAL() : mediaErrors.NOT_A_DOCUMENT();
}

/** Reads a file's type from its bytes, and refuses one that is not of the kind asked for. */
export async function inspectFile(
  received: ReceivedFile,
  kind: UploadKind,
  { scratchFolder, converter }: Surroundings,
): Promise<FileFacts> {
  const { path, originalName } = received;
  const basics = { path, originalName, durationSeconds: null, isPlayable: false };
  const copy = join(scratchFolder, 'cleaned');
  if (kind === 'caption') {
    await writeFile(copy, toWebVtt(decodeTextFile(await readFile(path), mediaErrors.NOT_CAPTIONS)));
    return { ...basics, path: copy, originalName: `${parse(originalName).name}.vtt`, mimeType: 'text/vtt' };
  }

  if (kind === 'video') {
    const type = await fileTypeFromFile(path).catch(() => undefined);
    if (!type || !VIDEO_FORMATS.includes(type.ext)) throw mediaErrors.NOT_A_VIDEO();
    return { originalName, ...(await inspectVideo(path, type, { scratchFolder, converter })) };
  }

  if (kind === 'audio') return { ...basics, ...(await inspectSound(received, converter !== null)) };
  if (kind === 'image') return inspectImage({ ...basics, mimeType: await signedTypeOf(path) }, copy);
  const facts = { ...basics, mimeType: await fileTypeOf(received) };
  // A picture among them may be the work itself, so it keeps its format and its full size.
  if (kind !== 'cv') checkMaterial(facts, kind);
  else if (!CV_TYPE.test(facts.mimeType)) throw mediaErrors.NOT_A_CV();
  return facts;
}
