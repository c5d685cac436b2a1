import { inputOptions, ProgramRefusal, runProgram } from './ffmpeg';
import type { Picture } from './ladder';

export interface Source extends Picture {
  /** Null for a recording whose header was never finished, as a browser's is. */
  durationSeconds: number | null;
  framesPerSecond: number;
  isHdr: boolean;
}

interface Report {
  format?: { duration?: string };
  streams?: {
    width?: number;
    height?: number;
    sample_aspect_ratio?: string;
    avg_frame_rate?: string;
    color_transfer?: string;
    side_data_list?: { rotation?: number }[];
  }[];
}

const USUAL_FRAME_RATE = 30;
const HIGHEST_FRAME_RATE = 60;

function ratio(text = ''): number | null {
  const [top = 0, bottom = 0] = text.split(/[:/]/).map(Number);
  return top > 0 && bottom > 0 ? top / bottom : null;
}

/** A video as a viewer sees it: turned upright, and with square pixels. */
export async function probe(ffprobe: string, path: string, signal: AbortSignal, containers?: string): Promise<Source> {
  const options = ['-select_streams', 'V:0', '-show_streams', '-show_format', '-of', 'json'];
  const output = await runProgram(ffprobe, [...options, ...inputOptions(path, containers)], { signal });
  const { format, streams: [stream] = [] } = JSON.parse(output) as Report;
  if (!stream?.width || !stream.height) throw new ProgramRefusal('The file has no picture');
  const [width, height] = [stream.width * (ratio(stream.sample_aspect_ratio) ?? 1), stream.height];
  const isOnItsSide = stream.side_data_list?.some(({ rotation = 0 }) => Math.abs(rotation) % 180 === 90);
  const frameRate = ratio(stream.avg_frame_rate) ?? USUAL_FRAME_RATE;
  return {
    ...(isOnItsSide ? { width: height, height: width } : { width, height }),
    durationSeconds: Number(format?.duration) || null,
    framesPerSecond: Math.min(Math.max(frameRate, 1), HIGHEST_FRAME_RATE),
    isHdr: ['smpte2084', 'arib-std-b67'].includes(stream.color_transfer ?? ''),
  };
}
