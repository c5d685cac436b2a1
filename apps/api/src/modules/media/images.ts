import { IMAGE_WIDTHS } from '@mirqat/domain';
import sharp, { type Sharp } from 'sharp';
import { isDiskFull } from '../../platform';
import { mediaErrors } from './media.errors';

const LARGEST_SIDE = Math.max(...IMAGE_WIDTHS);
/** Room for a 50-megapixel camera, and none for a small file that unpacks to gigabytes. */
const MAX_PIXELS = 64_000_000;

// Each file is read once, and a cached one could not be deleted on Windows.
sharp.cache(false);

const read = (path: string): Sharp => sharp(path, { animated: true, limitInputPixels: MAX_PIXELS, failOn: 'error' });

/** Writes the image upright, no larger than a page needs, in its own format, and with no metadata such as a location. */
export async function cleanImage(source: string, target: string): Promise<void> {
  try {
    await read(source)
      .autoOrient()
      .resize({ width: LARGEST_SIDE, height: LARGEST_SIDE, fit: 'inside', withoutEnlargement: true })
      .toFile(target);
  } catch (error) {
    if (isDiskFull(error)) throw error;
    throw (error as Error).message.includes('pixel limit')
      ? mediaErrors.IMAGE_TOO_LARGE({ megapixels: MAX_PIXELS / 1_000_000 })
      : mediaErrors.IMAGE_DAMAGED();
  }
}

export type ModernFormat = 'avif' | 'webp';

export async function writeVariant(source: string, target: string, width: number, format: ModernFormat): Promise<void> {
  const resized = read(source).resize({ width, withoutEnlargement: true });
  // A visitor waits for the first copy, so the encoder's effort is low.
  await (format === 'avif' ? resized.avif({ quality: 55, effort: 1 }) : resized.webp({ quality: 80 })).toFile(target);
}
