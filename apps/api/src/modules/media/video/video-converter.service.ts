import { readFile, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { Injectable } from '@nestjs/common';
import { Config, SECOND_MS } from '../../../platform';
import { PLAYABLE_PART, PLAYLIST_PART, POSTER_PART } from '../file-parts.service';
import { hasStills, ladderOptions, type Plan } from './encoding';
import { inputOptions, PATIENCE_MS, ProgramRefusal, runProgram, type RunOptions } from './ffmpeg';
import { ladderFor, masterPlaylist, peakBandwidth } from './ladder';
import { probe } from './probe';
import { chooseSound } from './sound';

export interface Conversion {
  sourcePath: string;
  /** An empty folder, which ends up holding the video's parts and nothing else. */
  folder: string;
  /** Without this, an MP4 is made only if a browser would play the source differently from the ladder. */
  needsMp4: boolean;
  signal: AbortSignal;
  /** From 0 to 1. */
  onProgress: (fraction: number) => void;
}

const DETECTION_LIMIT_MS = 30 * SECOND_MS;
/** ffmpeg 5 reports nothing while it repeats a frame, so a still gets this many times its length. */
const STILL_PATIENCE = 10;
const AS_MP4 = ['-c', 'copy', '-movflags', '+faststart', PLAYABLE_PART];

/** A browser plays the first track of each kind, as it is. */
function playsAsItIs({ source, sounds }: Plan): boolean {
  const isMended = source.isHdr || source.isInterlaced || sounds.some(({ onlyChannel }) => onlyChannel !== null);
  return !isMended && !source.hasSpareTracks && !hasStills(source);
}

/** Turns one local video into a poster, an HLS ladder and an H.264 MP4. It knows nothing of the database. */
@Injectable()
export class VideoConverterService {
  private readonly ffmpeg: string;
  private readonly ffprobe: string;
  private abilities: Promise<string> | undefined;

  constructor({ ffmpegPath }: Config) {
    this.ffmpeg = ffmpegPath;
    const ffprobe = basename(ffmpegPath).replace('ffmpeg', 'ffprobe');
    this.ffprobe = ffmpegPath === basename(ffmpegPath) ? ffprobe : join(dirname(ffmpegPath), ffprobe);
  }

  isAvailable(): Promise<boolean> {
    return this.has('libx264');
  }

  /** Gives the video's length. */
  async convert({ sourcePath, folder, needsMp4, signal, onProgress }: Conversion): Promise<number> {
    const source = await probe(this.ffprobe, sourcePath, signal);
    const sounds = await chooseSound(this.ffmpeg, sourcePath, source.sounds, signal);
    const rungs = ladderFor(source);
    const plan = { source, sounds, rungs, mapsTones: source.isHdr && (await this.has('zscale')) };
    const inFolder = { signal, cwd: folder };
    const patienceMs = PATIENCE_MS + STILL_PATIENCE * source.longestStillSeconds * SECOND_MS;
    const frames = await this.run(ladderOptions(sourcePath, plan), { ...inFolder, patienceMs }, (done) => {
      onProgress(done / source.framesPerSecond / source.durationSeconds);
    });
    if (frames === 0) throw new ProgramRefusal('No frame could be decoded');

    // A clip of a few frames is too short for its format to be recognised.
    const fromBest = ['-f', 'mpegts', ...inputOptions(join(folder, `${rungs.at(-1)?.name ?? ''}.ts`), 'mpegts')];
    if (needsMp4 || !playsAsItIs(plan)) await this.run([...fromBest, ...AS_MP4], inFolder);
    // The most typical of the first frames, which passes over a fade from black.
    const poster = ['-vf', "scale='min(1280,iw)':-2,thumbnail=75", '-frames:v', '1', '-q:v', '4', POSTER_PART];
    await this.run([...fromBest, ...poster], inFolder);

    const measured = rungs.map(async (rung) => ({
      ...rung,
      bandwidth: peakBandwidth(await readFile(join(folder, `${rung.name}.m3u8`), 'utf8')),
    }));
    await writeFile(join(folder, PLAYLIST_PART), masterPlaylist(await Promise.all(measured)));
    return source.durationSeconds;
  }

  /** Copies a sound's file to an MKV at `path`, with its cover art as a picture of one frame. */
  async showCover(sourcePath: string, path: string): Promise<void> {
    const tracks = '-map 0:v:0 -map 0:a -map_metadata -1 -c:a copy -c:v png -disposition:v default -f matroska';
    const signal = AbortSignal.timeout(PATIENCE_MS);
    await this.run([...inputOptions(sourcePath), ...tracks.split(' '), path], { signal });
  }

  /** Joins rungs that lie in `folder`, under names of the caller's own making, into one MP4 there. Gives its path. */
  async join(folder: string, names: string[], signal: AbortSignal): Promise<string> {
    const list = join(folder, 'list.txt');
    await writeFile(list, names.map((name) => `file ${name}\n`).join(''));
    const input = ['-f', 'concat', ...inputOptions(list, 'concat,mpegts')];
    await this.run([...input, ...AS_MP4], { signal, cwd: folder });
    return join(folder, PLAYABLE_PART);
  }

  /** Gives the number of frames that ffmpeg wrote. */
  private async run(options: string[], limits: RunOptions, onFrames?: (frames: number) => void): Promise<number> {
    const figures = new Map<string, number>();
    await runProgram(this.ffmpeg, ['-nostdin', '-progress', 'pipe:1', ...options], {
      ...limits,
      // It goes on reporting when it is stuck, so only a figure that has grown is headway.
      onLine(line) {
        const [, name, figure] = /^(frame|out_time_us)=(\d+)/.exec(line) ?? [];
        if (!name || Number(figure) <= (figures.get(name) ?? 0)) return false;
        figures.set(name, Number(figure));
        if (name === 'frame') onFrames?.(Number(figure));
        return true;
      },
    });
    return figures.get('frame') ?? 0;
  }

  private async has(encoderOrFilter: string): Promise<boolean> {
    const options = { signal: AbortSignal.timeout(DETECTION_LIMIT_MS) };
    this.abilities ??= Promise.all([
      runProgram(this.ffmpeg, ['-encoders'], options),
      runProgram(this.ffmpeg, ['-filters'], options),
      runProgram(this.ffprobe, ['-version'], options),
    ]).then(String, () => {
      // Look again next time, so that installing ffmpeg needs no restart.
      this.abilities = undefined;
      return '';
    });
    return (await this.abilities).includes(` ${encoderOrFilter} `);
  }
}
