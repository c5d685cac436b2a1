import { writeFile } from 'node:fs/promises';
import sharp from 'sharp';
import { fitImageApart, type Fitting } from '../fit-image';
import { splitPlanes } from './planes';
import { bytesOf, JPEG_START, MARKERS, type Segment } from './segments';

const [FIRST_EXTRA, EXIF, COLOUR_PROFILE, ADOBE] = [0xe0, 0xe1, 0xe2, 0xee];
const FULL_SIZE = 0x11;

/** Whether it is progressive, with brightness and two colour differences, all at full size. */
export function hasFullPlanes(segments: Segment[], { marker, body }: Segment): boolean {
  const isRgb =
    body.toString('latin1', 6, 7) === 'R' || segments.some((extra) => extra.marker === ADOBE && extra.body[11] === 0);
  const isFull = body[5] === 3 && [7, 10, 13].every((at) => body[at] === FULL_SIZE);
  return marker === MARKERS.progressiveFrame && isFull && !isRgb;
}

/** A progressive JPEG is decoded whole, at six bytes a pixel. One plane at a time takes two. Works beside the target. */
export async function fitByPlanes(segments: Segment[], frame: Segment, fitting: Fitting): Promise<void> {
  const [source, target] = [`${fitting.target}-step.jpg`, `${fitting.target}-plane.png`];
  const drawing = segments.filter(({ marker }) => marker < FIRST_EXTRA);
  const planes: Buffer[] = [];
  const raw = { width: 0, height: 0, channels: 3 as const };
  for (const grey of await splitPlanes(drawing, frame)) {
    await writeFile(source, grey);
    await fitImageApart({ ...fitting, source, target });
    const small = sharp(target).extractChannel(0);
    const { data, info } = await small.raw().toBuffer({ resolveWithObject: true });
    Object.assign(raw, { width: info.width, height: info.height });
    planes.push(data);
  }
  const [brightness, blueness, redness] = planes;
  const pixels = new Uint8ClampedArray(raw.width * raw.height * raw.channels);
  for (let at = 0; at < raw.width * raw.height; at++) {
    // The conversion that JFIF defines.
    const y = brightness?.[at] ?? 0;
    const blue = (blueness?.[at] ?? 0) - 128;
    const red = (redness?.[at] ?? 0) - 128;
    pixels[3 * at] = y + 1.402 * red;
    pixels[3 * at + 1] = y - 0.344136 * blue - 0.714136 * red;
    pixels[3 * at + 2] = y + 1.772 * blue;
  }
  const options = { quality: 100, chromaSubsampling: '4:4:4', optimiseCoding: false };
  const joined = await sharp(pixels, { raw }).jpeg(options).toBuffer();
  // The orientation and the colour profile are applied by a last pass.
  const kept = segments.filter(({ marker }) => marker === EXIF || marker === COLOUR_PROFILE);
  await writeFile(source, [JPEG_START, ...kept.flatMap(bytesOf), joined.subarray(JPEG_START.length)]);
  await fitImageApart({ ...fitting, source });
}
