import { readFile, rename } from 'node:fs/promises';
import { IMAGE_WIDTHS } from '@mirqat/domain';
import sharp, { type Metadata } from 'sharp';
import { ApiError, isDiskFull } from '../../../platform';
import { decodeHeicApart, fitImage, fitImageApart, FittingFault, type Fitting } from './fit-image';
import { fitByPlanes, hasFullPlanes } from './jpeg/fit-by-planes';
import { isFrameHeader, samplesPerPixel, segmentsOf, type Segment } from './jpeg/segments';
import { mediaErrors } from '../media.errors';

const LARGEST_SIDE = Math.max(...IMAGE_WIDTHS);
const PAGE_SIZE = { width: LARGEST_SIDE, height: LARGEST_SIDE, fit: 'inside', withoutEnlargement: true } as const;
const MEGAPIXEL = 1_000_000;
/** Room for a 50-megapixel camera, and none for a small file that unpacks to gigabytes. */
const MAX_PIXELS = 64 * MEGAPIXEL;
/** Resizing holds hundreds of whole rows. */
const MAX_WIDTH = 16_384;
/** Half of the 400 MB that uploaded images may take. The rest is for resizing, and for the process that does it. */
const MAX_HELD_BYTES = 200_000_000;
/** These take too little to wait for a turn. */
const SMALL_PIXELS = MEGAPIXEL;
const SCREEN_PIXELS = 4 * MEGAPIXEL;
/** A phone's HEIC is decoded tile by tile. One in a single piece is held several times over. */
const HEIC_PIXELS = { tiled: MAX_PIXELS, tile: 4 * MEGAPIXEL, whole: 25 * MEGAPIXEL, rich: 8 * MEGAPIXEL };
const READING = { animated: true, limitInputPixels: MAX_PIXELS, failOn: 'error' } as const;

// Each file is read once, and a cached one could not be deleted on Windows.
sharp.cache(false);

let lastTurn: Promise<unknown> = Promise.resolve();

/** One large image is decoded at a time, so many together take no more memory than one. */
function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
  const turn = lastTurn.then(work);
  lastTurn = turn.catch(() => undefined);
  return turn;
}

/** The bytes that a decoder holds for each pixel of a frame. Zero for the kinds that are read a few rows at a time. */
function heldBytesPerPixel({ format, isProgressive, channels, depth, pages = 1 }: Metadata, frame?: Segment): number {
  if (format === 'heif') return channels * (depth === 'ushort' ? 10 : 5);
  // The frame, the one that the next is drawn over, and the encoder's.
  if (format === 'gif' || pages > 1) return 12;
  if (format === 'webp') return 4;
  if (!isProgressive) return 0;
  return frame ? 2 * samplesPerPixel(frame) : channels * (depth === 'ushort' ? 2 : 1);
}

/** Refuses an image that cannot be decoded within the memory, whole or plane by plane. */
async function fitLarge(image: Metadata, fitting: Fitting): Promise<unknown> {
  const segments = image.format === 'jpeg' && image.isProgressive ? segmentsOf(await readFile(fitting.source)) : [];
  const frame = segments.find(isFrameHeader);
  const mostPixels = MAX_HELD_BYTES / heldBytesPerPixel(image, frame);
  if (image.width * (image.pageHeight ?? image.height) <= mostPixels) return fitImageApart(fitting);
  if (frame && hasFullPlanes(segments, frame)) return fitByPlanes(segments, frame, fitting);
  throw mediaErrors.IMAGE_TOO_HEAVY({ megapixels: Math.floor(mostPixels / MEGAPIXEL) });
}

async function fitHeic(source: string, target: string): Promise<string> {
  const pixels = `${target}.tif`;
  const outcome = await decodeHeicApart({ source, target: pixels, mostPixels: HEIC_PIXELS }, MAX_HELD_BYTES);
  if ('refusal' in outcome) throw new Error(outcome.refusal);
  if ('exceeds' in outcome) {
    const refusal = outcome.exceeds === MAX_PIXELS ? mediaErrors.IMAGE_TOO_LARGE : mediaErrors.IMAGE_TOO_HEAVY;
    throw refusal({ megapixels: outcome.exceeds / MEGAPIXEL });
  }
  if (outcome.width > MAX_WIDTH) throw mediaErrors.IMAGE_TOO_WIDE({ pixels: MAX_WIDTH });
  const format = outcome.isTransparent ? 'png' : 'jpeg';
  await fitImageApart({ source: pixels, target: `${target}.${format}`, reading: READING, size: PAGE_SIZE });
  await rename(`${target}.${format}`, target);
  return `image/${format}`;
}

/**
 * Writes the image upright, no larger than a page needs, and with no metadata such as a location. Gives its type, which
 * changes only for a HEIC or an AVIF: not every browser or link preview shows those.
 */
export async function cleanImage(source: string, mimeType: string, target: string): Promise<string> {
  try {
    if (mimeType === 'image/heic') return await inTurn(() => fitHeic(source, target));
    const isAvif = mimeType === 'image/avif';
    const reading = { ...READING, animated: !isAvif };
    const image = await sharp(source, reading).metadata();
    if (image.width > MAX_WIDTH) throw mediaErrors.IMAGE_TOO_WIDE({ pixels: MAX_WIDTH });
    const format = !isAvif ? image.format : image.hasAlpha ? 'png' : 'jpeg';
    const fitting = { source, target: `${target}.${format}`, reading, size: PAGE_SIZE };
    await (image.width * image.height <= SMALL_PIXELS ? fitImage(fitting) : inTurn(() => fitLarge(image, fitting)));
    await rename(fitting.target, target);
    return `image/${format}`;
  } catch (error) {
    if (error instanceof ApiError || error instanceof FittingFault || isDiskFull(error)) throw error;
    throw (error as Error).message.includes('pixel limit')
      ? mediaErrors.IMAGE_TOO_LARGE({ megapixels: MAX_PIXELS / MEGAPIXEL })
      : mediaErrors.IMAGE_DAMAGED();
  }
}

/**
 * A small WebP of a still picture of a screen's size, for which one decoding also shows that it is sound. Null for any
 * other, which has to be cleaned first.
 */
export async function quickCopy(source: string, width: number): Promise<Buffer | null> {
  try {
    const image = sharp(source, { ...READING, limitInputPixels: SCREEN_PIXELS });
    if ((await image.metadata()).width > MAX_WIDTH) return null;
    const resized = image.autoOrient().resize({ width, withoutEnlargement: true });
    return await inTurn(() => resized.webp({ quality: 70, effort: 0 }).toBuffer());
  } catch {
    return null;
  }
}

export type ModernFormat = 'avif' | 'webp';

export async function writeVariant(source: string, target: string, width: number, format: ModernFormat): Promise<void> {
  const resized = sharp(source, READING).resize({ width, withoutEnlargement: true });
  // A visitor waits for the first copy, so the encoder's effort is low.
  await (format === 'avif' ? resized.avif({ quality: 55, effort: 1 }) : resized.webp({ quality: 80 })).toFile(target);
}
