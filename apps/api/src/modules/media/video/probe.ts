import { inputOptions, ProgramRefusal, runProgram } from './ffmpeg';
import { frameRateFor, gapsBetween } from './frame-rate';
import type { Picture } from './ladder';
import type { SoundTrack } from './sound';
import { scanTimelines, type Timeline } from './timeline';

/** A video as a viewer sees it: turned upright, and with square pixels. */
export interface Source extends Picture {
  pictureIndex: number;
  durationSeconds: number;
  framesPerSecond: number;
  /** The longest that one frame stays in view, the wait for the first and the time after the last included. */
  longestStillSeconds: number;
  isInterlaced: boolean;
  isHdr: boolean;
  sounds: SoundTrack[];
  hasSpareTracks: boolean;
}

interface Stream {
  index: number;
  codec_type?: string;
  codec_name?: string;
  width?: number;
  height?: number;
  duration?: string;
  sample_aspect_ratio?: string;
  r_frame_rate?: string;
  field_order?: string;
  color_transfer?: string;
  disposition?: { default?: number; attached_pic?: number };
  tags?: { language?: string };
  side_data_list?: { rotation?: number }[];
}

interface Report {
  format?: { duration?: string; start_time?: string };
  streams?: Stream[];
}

type Track = Stream & Timeline;

/** A lesson's longest. A leap in a damaged file's clock would otherwise be filled with frames until the disk is full. */
export const LONGEST_SECONDS = 24 * 60 * 60;
/** The least that is made of a clip of a frame or two. */
const SHORTEST_SECONDS = 0.2;

function ratio(text = ''): number | null {
  const [top = 0, bottom = 0] = text.split(/[:/]/).map(Number);
  return top > 0 && bottom > 0 ? top / bottom : null;
}

/** A thumbnail can come first, and even be marked as the default. */
function mainPicture(pictures: Track[]): Track | undefined {
  const moves = ({ frameTimes }: Track): number => Number(frameTimes.length > 1);
  const isDefault = ({ disposition }: Track): number => disposition?.default ?? 0;
  const pixels = ({ width = 0, height = 0 }: Track): number => width * height;
  return pictures
    .filter(pixels)
    .sort((a, b) => moves(b) - moves(a) || isDefault(b) - isDefault(a) || pixels(b) - pixels(a))[0];
}

function sizeOf({ width = 0, height = 0, sample_aspect_ratio, side_data_list }: Stream): Picture {
  const shownWidth = width * (ratio(sample_aspect_ratio) ?? 1);
  const isOnItsSide = side_data_list?.some(({ rotation = 0 }) => Math.abs(rotation) % 180 === 90);
  return isOnItsSide ? { width: height, height: shownWidth } : { width: shownWidth, height };
}

export async function probe(ffprobe: string, path: string, signal: AbortSignal): Promise<Source> {
  const options = ['-show_streams', '-show_format', '-of', 'json', ...inputOptions(path)];
  const { format, streams = [] } = JSON.parse(await runProgram(ffprobe, options, { signal })) as Report;
  const { timelines, hasErrors } = await scanTimelines(ffprobe, path, signal);
  const tracksOf = (type: string): Track[] =>
    streams.flatMap((stream) => {
      const timeline = timelines.get(stream.index);
      return timeline && stream.codec_type === type && !stream.disposition?.attached_pic
        ? [{ ...stream, ...timeline }]
        : [];
    });
  const [pictures, sounds] = [tracksOf('video'), tracksOf('audio')];
  const picture = mainPicture(pictures);
  if (!picture) throw new ProgramRefusal('The file has no picture');

  // ffmpeg counts from here.
  const start = Number(format?.start_time) || 0;
  const end = sounds.reduce((latest, sound) => Math.max(latest, sound.end), picture.end);
  const statedSeconds = Number(format?.duration) || 0;
  if (hasErrors && end < statedSeconds * 0.98 - 1) throw new ProgramRefusal('The file ends before its stated length');
  // Only the header says how long a silent recording's last frame is held.
  const heldSeconds = sounds.length === 0 ? Number(picture.duration) || 0 : 0;
  const durationSeconds = Math.max(end - start, heldSeconds, SHORTEST_SECONDS);
  if (durationSeconds > LONGEST_SECONDS) throw new ProgramRefusal('The file’s clock runs for more than a day');
  return {
    ...sizeOf(picture),
    pictureIndex: picture.index,
    durationSeconds,
    framesPerSecond: frameRateFor(picture.frameTimes, ratio(picture.r_frame_rate)),
    longestStillSeconds: gapsBetween([start, ...picture.frameTimes, start + durationSeconds]).at(-1) ?? 0,
    // A tape camera's DV is interlaced, and its header does not say so.
    isInterlaced: picture.codec_name === 'dvvideo' || ['tt', 'bb', 'tb', 'bt'].includes(picture.field_order ?? ''),
    isHdr: ['smpte2084', 'arib-std-b67'].includes(picture.color_transfer ?? ''),
    sounds: sounds.map((sound) => ({
      index: sound.index,
      isDefault: sound.disposition?.default === 1,
      language: sound.tags?.language ?? 'und',
      seconds: sound.end - sound.start,
      startsLate: sound.start - start > 0.1,
    })),
    hasSpareTracks: pictures.length > 1 || sounds.length > 1,
  };
}
