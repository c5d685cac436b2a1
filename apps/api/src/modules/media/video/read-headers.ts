import { open } from 'node:fs/promises';
import { mediaInfoFactory, type MediaInfoResult } from 'mediainfo.js';

export interface VideoFacts {
  /** Null for a recording whose header was never finished, as a browser's is. */
  durationSeconds: number | null;
  codecs: string[];
  /** Whether every current browser decodes its first picture and its first sound, and they are the ones to play. */
  suitsBrowsers: boolean;
  /** It has several pictures or several sounds, and only ffmpeg can tell which are silent. */
  hasSpareTracks: boolean;
  picture: 'track' | 'cover' | 'none';
}

const WEB_CODECS = ['AVC', 'AAC', 'MP3'];

/** MP2 and MP3 share a format name, and browsers decode only the second. */
function codecOf({ Format = '?', Format_Profile }: { Format?: string; Format_Profile?: string }): string {
  return Format === 'MPEG Audio' && Format_Profile === 'Layer 3' ? 'MP3' : Format;
}

async function analyse(path: string): Promise<MediaInfoResult> {
  const analyser = await mediaInfoFactory();
  const file = await open(path);
  try {
    return await analyser.analyzeData((await file.stat()).size, async (length, position) => {
      const { buffer, bytesRead } = await file.read(Buffer.alloc(length), 0, length, position);
      return buffer.subarray(0, bytesRead);
    });
  } finally {
    analyser.close();
    await file.close();
  }
}

export async function hasOnlySound(path: string): Promise<boolean> {
  const kinds = ((await analyse(path)).media?.track ?? []).map((track) => track['@type']);
  return kinds.includes('Audio') && !kinds.includes('Video');
}

export interface SoundFacts extends Pick<VideoFacts, 'durationSeconds'> {
  codec: string;
}

/** Null if the file has no sound. One that was cut short passes, because a recorder can be stopped at any moment. */
export async function readSoundHeaders(path: string): Promise<SoundFacts | null> {
  const sound = (await analyse(path)).media?.track.find((track) => track['@type'] === 'Audio');
  if (!sound) return null;
  const { Duration = 0 } = sound;
  return { codec: codecOf(sound), durationSeconds: Duration > 0 ? Duration : null };
}

/** Reads a video's headers with no program installed. Null if it has neither picture nor sound, or was cut short. */
export async function readVideoHeaders(path: string): Promise<VideoFacts | null> {
  const tracks = (await analyse(path)).media?.track ?? [];
  const general = tracks.find((track) => track['@type'] === 'General');
  const pictures = tracks.filter((track) => track['@type'] === 'Video');
  const sounds = tracks.filter((track) => track['@type'] === 'Audio');
  if (!general || pictures.length + sounds.length === 0 || general.extra?.IsTruncated === 'Yes') return null;
  const [picture] = pictures;
  const played = [...pictures.slice(0, 1), ...sounds.slice(0, 1)];
  const codecs = played.map(codecOf);
  const isPlainColour = (picture?.BitDepth ?? 8) === 8 && (picture?.ChromaSubsampling ?? '4:2:0') === '4:2:0';
  const isThumbnail = pictures.length > 1 && Number(picture?.FrameCount) === 1;
  // It reads `No / No` where an MP4 says so in two ways.
  const isSoundElsewhere = sounds.findIndex(({ Default }) => !Default?.startsWith('No')) > 0;
  return {
    durationSeconds: general.Duration !== undefined && general.Duration > 0 ? general.Duration : null,
    codecs,
    suitsBrowsers:
      picture !== undefined &&
      isPlainColour &&
      !isThumbnail &&
      !isSoundElsewhere &&
      codecs.every((codec) => WEB_CODECS.includes(codec)),
    hasSpareTracks: pictures.length > 1 || sounds.length > 1,
    picture: picture ? 'track' : general.Cover === 'Yes' ? 'cover' : 'none',
  };
}
