import { buffer } from 'node:stream/consumers';
import { FILE_URL_PREFIX } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import sharp from 'sharp';
import { FileStorage, MissingObject, type ReceivedFile } from '../../../platform';
import { mediaErrors } from '../media.errors';
import { MediaService } from '../media.service';
import { inspectFile } from '../uploads/inspect-file';

/** About 300 dots to the inch at the size that they are printed. */
const LOGO_SIZE = { width: 600, height: 600, fit: 'inside', withoutEnlargement: true } as const;
const SIGNATURE_SIZE = { width: 640, height: 240, fit: 'inside', withoutEnlargement: true } as const;
/** Shades of grey, from 0 to 255: what is lighter than the first is paper, and what is darker than the second is ink. */
const [PAPER, INK] = [190, 90];

/** Only the ink of a scan or a photo, so that no patch of paper shows on the page. */
async function inkOf(path: string): Promise<Buffer> {
  const sheet = await sharp(path).flatten({ background: 'white' }).toColourspace('srgb').png().toBuffer();
  const opacity = await sharp(await sharp(sheet).greyscale().normalise({ lower: 0, upper: 60 }).toBuffer())
    .linear(255 / (INK - PAPER), (255 * PAPER) / (PAPER - INK))
    .toColourspace('b-w')
    .toBuffer();
  const ink = await sharp(sheet).joinChannel(opacity).png().toBuffer();
  const { info } = await sharp(opacity).trim({ background: 'black' }).toBuffer({ resolveWithObject: true });
  const { width, height, trimOffsetLeft = 0, trimOffsetTop = 0 } = info;
  const inked = { width, height, left: Math.abs(trimOffsetLeft), top: Math.abs(trimOffsetTop) };
  return sharp(ink).extract(inked).resize(SIGNATURE_SIZE).png({ palette: true }).toBuffer();
}

/** Pictures as small PNGs, which a PDF can hold whatever format they came in. */
@Injectable()
export class PrintedPicturesService {
  /** A site has one logo, and the bytes at an address never change. */
  private lastLogo: { url: string; png: Buffer } | undefined;

  constructor(
    private readonly storage: FileStorage,
    private readonly media: MediaService,
  ) {}

  /** Null for an outside link, or a file that is gone. An animation gives its first frame. */
  async logoAt(url: string): Promise<Buffer | null> {
    if (this.lastLogo?.url === url) return this.lastLogo.png;
    const file = url.startsWith(FILE_URL_PREFIX) && (await this.media.findByCode(url.slice(FILE_URL_PREFIX.length)));
    if (!file) return null;
    try {
      const bytes = await buffer(await this.storage.open(file.storageKey));
      this.lastLogo = { url, png: await sharp(bytes).resize(LOGO_SIZE).png().toBuffer() };
      return this.lastLogo.png;
    } catch (error) {
      if (error instanceof MissingObject) return null;
      throw error;
    }
  }

  /** Checks the upload as any picture is checked, and stores nothing. */
  async signatureIn(upload: ReceivedFile | null): Promise<Buffer> {
    if (!upload?.size) throw mediaErrors.FILE_MISSING();
    return this.storage.withScratchFolder(async (scratchFolder) => {
      const { path } = await inspectFile(upload, 'image', { scratchFolder, converter: null });
      const { width, height } = await sharp(path).metadata();
      // The margins of anything smaller cannot be trimmed.
      if (Math.min(width, height) < 3) throw mediaErrors.IMAGE_DAMAGED();
      return inkOf(path);
    });
  }
}
