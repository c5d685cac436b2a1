import { join } from 'node:path';
import { mediaErrors } from '../media.errors';
import type { VideoConverterService } from './video-converter.service';
import { ProgramRefusal } from './ffmpeg';
import { readVideoHeaders } from './read-headers';

export interface Surroundings {
  scratchFolder: string;
  /** Null if the video will not be converted. */
  converter: VideoConverterService | null;
}

interface InspectedVideo {
  path: string;
  mimeType: string;
  durationSeconds: number | null;
  isPlayable: boolean;
}

/** Cover art is metadata, which is erased before a file is stored, so it becomes a track first. */
async function withCoverAsPicture(path: string, folder: string, converter: VideoConverterService): Promise<string> {
  const copy = join(folder, 'covered');
  await converter.showCover(path, copy).catch((error: unknown) => {
    throw error instanceof ProgramRefusal ? mediaErrors.NOT_A_VIDEO() : error;
  });
  return copy;
}

/** Refuses a video that could never play on this site, and tells whether it plays before it is converted. */
export async function inspectVideo(
  path: string,
  { ext, mime }: { ext: string; mime: string },
  { scratchFolder, converter }: Surroundings,
): Promise<InspectedVideo> {
  const video = await readVideoHeaders(path);
  if (!video) throw mediaErrors.NOT_A_VIDEO();
  const { durationSeconds, suitsBrowsers, hasSpareTracks, codecs, picture } = video;
  if (picture === 'cover' && converter) {
    const copy = await withCoverAsPicture(path, scratchFolder, converter);
    return { path: copy, mimeType: 'video/matroska', durationSeconds, isPlayable: false };
  }
  if (picture !== 'track') throw mediaErrors.VIDEO_HAS_NO_PICTURE();
  const plays = ['mp4', 'm4v'].includes(ext) && suitsBrowsers && durationSeconds !== null;
  if (!plays && !converter) {
    if (hasSpareTracks && !suitsBrowsers) throw mediaErrors.VIDEO_HAS_SPARE_TRACKS();
    throw mediaErrors.VIDEO_NOT_PLAYABLE({ format: [ext.toUpperCase(), ...codecs].join(' / ') });
  }
  const isPlayable = plays && !(converter && hasSpareTracks);
  return { path, mimeType: plays ? 'video/mp4' : mime, durationSeconds, isPlayable };
}
