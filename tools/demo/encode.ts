import { execFileSync } from 'node:child_process';
import { statSync } from 'node:fs';

const COVER_LIMIT_BYTES = 45_000;
const CLIP_LIMIT_BYTES = 110_000;
const CLIP_SECONDS = 15;
const FADE_SECONDS = 0.4;
const FRAME_RATE = 20;
const TO_VIDEO_COLOURS = 'scale=out_color_matrix=bt709,format=yuv420p';

/** The files are committed, so each gets the best quality that fits its limit. */
function encodeWithin(file: string, limit: number, qualities: number[], args: (quality: number) => string[]): void {
  for (const quality of qualities) {
    execFileSync('ffmpeg', ['-y', '-loglevel', 'error', ...args(quality), file], { stdio: 'inherit' });
    if (statSync(file).size < limit) return;
  }
  throw new Error(`${file} does not fit in ${limit} bytes`);
}

export function encodeCover(image: string, file: string): void {
  // Full-resolution chroma keeps thin amber lines clean.
  encodeWithin(file, COVER_LIMIT_BYTES, [2, 3, 4, 5, 6], (quality) => [
    '-i',
    image,
    ...`-pix_fmt yuvj444p -q:v ${quality}`.split(' '),
  ]);
}

export function encodeClip(slides: string[], file: string): void {
  const seconds = (CLIP_SECONDS - FADE_SECONDS) / slides.length;
  // Each slide is decoded once and then held, which is far quicker than looping the input.
  const hold = `${TO_VIDEO_COLOURS},tpad=stop_mode=clone:stop_duration=${seconds + FADE_SECONDS}`;
  const graph = slides.flatMap((_, index) =>
    index === 0
      ? [`[0]${hold}[v0]`]
      : [
          `[${index}]${hold}[s${index}]`,
          `[v${index - 1}][s${index}]xfade=duration=${FADE_SECONDS}:offset=${seconds * index}[v${index}]`,
        ],
  );
  encodeWithin(file, CLIP_LIMIT_BYTES, [24, 27, 30, 33], (quality) => [
    ...slides.flatMap((slide) => ['-framerate', `${FRAME_RATE}`, '-i', slide]),
    ...['-filter_complex', graph.join(';'), '-map', `[v${slides.length - 1}]`, '-t', `${CLIP_SECONDS}`],
    ...`-c:v libx264 -crf ${quality} -g ${FRAME_RATE * CLIP_SECONDS} -pix_fmt yuv420p -movflags +faststart`.split(' '),
    // Without these tags a browser guesses, and the clip's colours drift from its cover's.
    ...'-colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1'.split(' '),
  ]);
}
