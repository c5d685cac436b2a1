import { readFile, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { Injectable } from '@nestjs/common';
import { Config, SECOND_MS } from '../../../platform';
import { PLAYABLE_PART, PLAYLIST_PART, POSTER_PART } from '../file-parts.service';
import { inputOptions, ProgramRefusal, runProgram } from './ffmpeg';
import { ladderFor, masterPlaylist, peakBandwidth, type Rung } from './ladder';
import { probe, type Source } from './probe';

export interface Conversion {
  sourcePath: string;
  /** An empty folder, which ends up holding the video's parts and nothing else. */
  folder: string;
  makesMp4: boolean;
  signal: AbortSignal;
  /** From 0 to 1. */
  onProgress: (fraction: number) => void;
}

const SEGMENT_SECONDS = 4;
const DETECTION_LIMIT_MS = 30 * SECOND_MS;
/** A phone's HDR recording looks washed out if its colours are only cut down to eight bits. */
const TONE_MAP =
  'zscale=t=linear:npl=100,format=gbrpf32le,zscale=p=bt709,tonemap=hable:desat=0,zscale=t=bt709:m=bt709:r=tv';

/** A rung is one file, and its segments are byte ranges of it, so a long course is not a million small files. */
function rungOptions({ name, maxKilobits }: Rung): string[] {
  return [
    `-map [${name}] -map 0:a:0? -map_metadata -1 -max_muxing_queue_size 4096`,
    `-c:v libx264 -preset veryfast -crf 23 -maxrate ${maxKilobits}k -bufsize ${maxKilobits * 2}k`,
    `-force_key_frames expr:gte(t,n_forced*${SEGMENT_SECONDS}) -c:a aac -b:a 96k -ac 2 -ar 48000`,
    `-f hls -hls_time ${SEGMENT_SECONDS} -hls_playlist_type vod -hls_flags single_file`,
    `-hls_segment_filename ${name}.ts ${name}.m3u8`,
  ].flatMap((options) => options.split(' '));
}

/** Decodes once, and scales for every rung. */
function filterGraph(source: Source, rungs: Rung[], mapsTones: boolean): string {
  const shared = [`fps=${source.framesPerSecond.toFixed(3)}`, ...(mapsTones ? [TONE_MAP] : []), 'format=yuv420p'];
  return [
    `[0:V:0]${shared.join(',')},split=${rungs.length}${rungs.map(({ name }) => `[for${name}]`).join('')}`,
    ...rungs.map(({ name, width, height }) => `[for${name}]scale=${width}:${height},setsar=1[${name}]`),
  ].join(';');
}

/** Turns one local video into a poster, an HLS ladder and an H.264 MP4. It knows nothing of the database. */
@Injectable()
export class Converter {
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
  async convert({ sourcePath, folder, makesMp4, signal, onProgress }: Conversion): Promise<number> {
    const source = await probe(this.ffprobe, sourcePath, signal);
    const rungs = ladderFor(source);
    const run = (options: string[]): Promise<string> =>
      runProgram(this.ffmpeg, ['-nostdin', ...options], {
        signal,
        cwd: folder,
        onLine(line) {
          const microseconds = Number(/^out_time_us=(\d+)/.exec(line)?.[1]);
          if (microseconds && source.durationSeconds) onProgress(microseconds / 1e6 / source.durationSeconds);
        },
      });
    const graph = filterGraph(source, rungs, source.isHdr && (await this.has('zscale')));
    await run([
      '-progress',
      'pipe:1',
      ...inputOptions(sourcePath),
      '-filter_complex',
      graph,
      ...rungs.flatMap(rungOptions),
    ]);

    const best = join(folder, `${rungs.at(-1)?.name ?? ''}.ts`);
    const { durationSeconds } = await probe(this.ffprobe, best, signal, 'mpegts');
    if (!durationSeconds) throw new ProgramRefusal('No frame could be decoded');
    const fromBest = inputOptions(best, 'mpegts');
    if (makesMp4) await run([...fromBest, '-c', 'copy', '-movflags', '+faststart', PLAYABLE_PART]);
    // The most typical of the first frames, which passes over a fade from black.
    await run([...fromBest, '-vf', "scale='min(1280,iw)':-2,thumbnail=75", '-frames:v', '1', '-q:v', '4', POSTER_PART]);

    const measured = rungs.map(async (rung) => ({
      ...rung,
      bandwidth: peakBandwidth(await readFile(join(folder, `${rung.name}.m3u8`), 'utf8')),
    }));
    await writeFile(join(folder, PLAYLIST_PART), masterPlaylist(await Promise.all(measured)));
    return source.durationSeconds ?? durationSeconds;
  }

  /** Joins rungs that lie in `folder`, under names of the caller's own making, into one MP4 there. Gives its path. */
  async join(folder: string, names: string[], signal: AbortSignal): Promise<string> {
    const list = join(folder, 'list.txt');
    await writeFile(list, names.map((name) => `file ${name}\n`).join(''));
    const input = ['-f', 'concat', ...inputOptions(list, 'concat,mpegts')];
    const output = ['-c', 'copy', '-movflags', '+faststart', PLAYABLE_PART];
    await runProgram(this.ffmpeg, ['-nostdin', ...input, ...output], { signal, cwd: folder });
    return join(folder, PLAYABLE_PART);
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
