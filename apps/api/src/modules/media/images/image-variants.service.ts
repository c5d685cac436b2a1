import { join } from 'node:path';
import { IMAGE_WIDTHS } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { FileStorage, type ServedFile } from '../../../platform';
import { FilePartsService } from '../file-parts.service';
import { writeVariant, type ModernFormat } from './images';
import type { StoredFile } from '../media.entities';

const LARGEST = Math.max(...IMAGE_WIDTHS);

function bestFormat({ mimeType }: StoredFile, accept: string): ModernFormat | null {
  // These two may be animated, which the AVIF encoder would flatten.
  if (accept.includes('image/avif') && !['image/gif', 'image/webp'].includes(mimeType)) return 'avif';
  return accept.includes('image/webp') ? 'webp' : null;
}

/** Smaller and newer forms of an image. Each is made when first asked for, and kept. */
@Injectable()
export class ImageVariantsService {
  private readonly underWay = new Map<string, Promise<Record<string, number>>>();

  constructor(
    private readonly storage: FileStorage,
    private readonly parts: FilePartsService,
  ) {}

  /** Null for a client that names no modern format, such as a link preview: it gets the stored image. */
  async serve(file: StoredFile, accept: string, wantedWidth = LARGEST): Promise<ServedFile | null> {
    const format = bestFormat(file, accept);
    if (!format) return null;
    const width = IMAGE_WIDTHS.find((candidate) => candidate >= wantedWidth) ?? LARGEST;
    const name = `${width}.${format}`;
    if (name in file.parts) return this.parts.serve(file, name);
    const key = `${file.code}/${name}`;
    const making = this.underWay.get(key) ?? this.make(file, width, format).finally(() => this.underWay.delete(key));
    this.underWay.set(key, making);
    return this.parts.serve({ ...file, parts: await making }, name);
  }

  private make(file: StoredFile, width: number, format: ModernFormat): Promise<Record<string, number>> {
    return this.storage.withScratchFolder(async (folder) => {
      const target = join(folder, `${width}.${format}`);
      await this.storage.withLocalCopy(file.storageKey, (source) => writeVariant(source, target, width, format));
      return this.parts.keep(file, folder);
    });
  }
}
