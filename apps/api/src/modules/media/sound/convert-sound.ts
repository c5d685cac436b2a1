import { join } from 'node:path';
import { SOUND_PART } from '../file-parts.service';
import { inputOptions, MOST_ERRORS, ProgramRefusal, runProgram } from '../video/ffmpeg';
import { LONGEST_SECONDS } from '../video/probe';
import { readSoundHeaders } from '../video/read-headers';
import type { Conversion } from '../video/video-converter.service';

const CONTAINERS = 'mov,matroska,ogg,mp3,aac,wav,flac,amr,caf,aiff,asf';
/** The clock is counted afresh from the samples, because a recorder that was paused may leave a leap in it. */
const FILTERS = 'aformat=sample_rates=44100|48000:channel_layouts=mono|stereo,asetpts=N/SR/TB';
/** With its index at the start, so that a browser can seek before it has the rest. */
const AS_M4A = '-map 0:a:0 -map_metadata -1 -map_chapters -1 -c:a aac -aac_coder fast -movflags +faststart';
const MICROSECONDS = 1_000_000;

interface SoundConversion extends Omit<Conversion, 'needsMp4'> {
  /** The length that the headers gave, if they gave one. */
  statedSeconds: number | null;
}

/** Turns one local sound into AAC in an MP4, which every browser plays and seeks in. Gives its length. */
export async function convertSound(ffmpeg: string, conversion: SoundConversion): Promise<number> {
  const { sourcePath, folder, statedSeconds, signal, onProgress } = conversion;
  const decoded = { seconds: 0, hasErrors: false };
  const output = ['-af', FILTERS, '-t', String(LONGEST_SECONDS), ...AS_M4A.split(' '), SOUND_PART];
  await runProgram(ffmpeg, ['-nostdin', '-progress', 'pipe:1', ...inputOptions(sourcePath, CONTAINERS), ...output], {
    signal,
    cwd: folder,
    onComplaint: () => (decoded.hasErrors = true),
    onLine(line) {
      const seconds = Number(/^out_time_us=(\d+)/.exec(line)?.[1] ?? 0) / MICROSECONDS;
      if (seconds <= decoded.seconds) return false;
      decoded.seconds = seconds;
      if (statedSeconds) onProgress(seconds / statedSeconds);
      return true;
    },
  });
  const seconds = (await readSoundHeaders(join(folder, SOUND_PART)))?.durationSeconds;
  if (!seconds || (decoded.hasErrors && seconds < (statedSeconds ?? 0) * (1 - MOST_ERRORS)))
    throw new ProgramRefusal('Much of the sound could not be decoded');
  return seconds;
}
