import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import sharp, { type ResizeOptions, type SharpOptions } from 'sharp';
import { MINUTE_MS } from '../../platform';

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

/** In a process of its own, because the allocator never gives back all that a large image took. */
export async function fitImageApart(fitting: Fitting): Promise<void> {
  const options = ['-e', PROGRAM, require.resolve('sharp'), JSON.stringify(fitting)];
  const { stdout: refusal } = await promisify(execFile)(process.execPath, options, { timeout: 2 * MINUTE_MS }).catch(
    (cause: unknown) => {
      throw new FittingFault('An image could not be resized', { cause });
    },
  );
  if (refusal) throw new Error(refusal);
}
