import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import sharp, { type ResizeOptions, type SharpOptions } from 'sharp';
import { MINUTE_MS } from '../../../platform';

/** Turns an image upright and resizes it. The target has the source's format, unless its name ends in another. */
export interface Fitting {
  source: string;
  target: string;
  reading: SharpOptions;
  size: ResizeOptions;
}

export const fitImage = ({ source, target, reading, size }: Fitting): Promise<unknown> =>
  sharp(source, reading).autoOrient().resize(size).toFile(target);

/** `fitImage` as a program. With more threads, each would hold rows of its own. */
const PROGRAM = `
  const [sharp, { source, target, reading, size }] = [require(process.argv[1]), JSON.parse(process.argv[2])];
  sharp.cache(false);
  sharp.concurrency(1);
  sharp(source, reading).autoOrient().resize(size).toFile(target).catch(({ message }) => console.log(message));
`;

/** The process was stopped or could not start, which is no verdict on the image. */
export class FittingFault extends Error {}

/** In a process of its own, because the allocator never gives back all that a large image took. Gives what it printed. */
async function runApart(options: string[]): Promise<string> {
  try {
    return (await promisify(execFile)(process.execPath, options, { timeout: 2 * MINUTE_MS })).stdout;
  } catch (cause) {
    throw new FittingFault('An image could not be resized', { cause });
  }
}

export async function fitImageApart(fitting: Fitting): Promise<void> {
  const refusal = await runApart(['-e', PROGRAM, require.resolve('sharp'), JSON.stringify(fitting)]);
  if (refusal) throw new Error(refusal);
}

export interface HeicDecoding extends Pick<Fitting, 'source' | 'target'> {
  mostPixels: {
    /** Of a picture in tiles, and of each tile. */
    tiled: number;
    tile: number;
    /** Of one that is decoded in a single piece. */
    whole: number;
    /** What always fits in a single piece, however many bits its colour and transparency take. */
    rich: number;
  };
}

export type HeicOutcome = { width: number; isTransparent: boolean } | { exceeds: number } | { refusal: string };

const WASM_PAGE_BYTES = 64 * 1024;

/** The decoder gets no more than `heapBytes`, whatever the file's frames turn out to hold. */
export async function decodeHeicApart(decoding: HeicDecoding, heapBytes: number): Promise<HeicOutcome> {
  const heap = `--wasm-max-mem-pages=${Math.ceil(heapBytes / WASM_PAGE_BYTES)}`;
  return JSON.parse(
    await runApart([heap, require.resolve('./decode-heic.js'), JSON.stringify(decoding)]),
  ) as HeicOutcome;
}
