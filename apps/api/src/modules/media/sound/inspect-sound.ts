import type { ReceivedFile } from '../../../platform';
import { mediaErrors } from '../media.errors';
import type { StoredFile } from '../media.entities';
import { isSoundName } from '../uploads/file-formats';
import { fileTypeOf } from '../uploads/file-type-of';
import { readSoundHeaders } from '../video/read-headers';

/** What current browsers decode, in each container. */
const PLAYED: Record<string, string[]> = {
  'audio/mpeg': ['MP3'],
  'audio/mp4': ['AAC', 'MP3', 'Opus'],
  'audio/aac': ['AAC'],
  'audio/wav': ['PCM'],
  'audio/flac': ['FLAC'],
  'audio/ogg': ['Opus', 'Vorbis'],
  'audio/webm': ['Opus', 'Vorbis'],
};

/** A MIDI file holds notes, and no recording. */
const isSoundType = (mimeType: string): boolean => mimeType.startsWith('audio/') && mimeType !== 'audio/midi';

/** For a route that takes any file, to learn from the bytes whether to store it as `audio`. */
export const isSound = async (file: ReceivedFile): Promise<boolean> => isSoundType(await fileTypeOf(file));

/** The name only chooses the words in which a file that is neither will be refused. */
export async function recordingKindOf(file: ReceivedFile): Promise<'video' | 'audio'> {
  const mimeType = await fileTypeOf(file);
  if (mimeType.startsWith('video/')) return 'video';
  return isSoundType(mimeType) || isSoundName(file.originalName) ? 'audio' : 'video';
}

/** Refuses a sound that could never play on this site. */
export async function inspectSound(
  file: ReceivedFile,
  willBeConverted: boolean,
): Promise<Pick<StoredFile, 'mimeType' | 'durationSeconds' | 'isPlayable'>> {
  const mimeType = await fileTypeOf(file);
  if (mimeType.startsWith('video/') && (await readSoundHeaders(file.path))) throw mediaErrors.VIDEO_AS_SOUND();
  const sound = isSoundType(mimeType) ? await readSoundHeaders(file.path) : null;
  if (!sound) throw mediaErrors.NOT_A_SOUND();
  const { codec, durationSeconds } = sound;
  if (!willBeConverted && !PLAYED[mimeType]?.includes(codec)) throw mediaErrors.SOUND_NOT_PLAYABLE({ format: codec });
  // Even an MP3 waits for its conversion, so that the bytes at its address never change under a listener.
  return { mimeType, durationSeconds, isPlayable: !willBeConverted };
}
