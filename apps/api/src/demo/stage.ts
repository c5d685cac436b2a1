import { createHash } from 'node:crypto';
import { stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import type { UploadKind } from '@mirqat/domain';
import type { INestApplicationContext } from '@nestjs/common';
import { fileUrl, MediaService } from '../modules/media';
import { Clock, DAY_MS, type Actor } from '../platform';

/** The build copies `assets/demo` beside the program. */
export const BUILT_ASSETS = join(__dirname, 'demo');

/** What the demo's steps share: the real services, a way to act in the past, and repeatable dice. */
export class Stage {
  private readonly today = Date.now();
  private rolls = 0;

  constructor(
    readonly app: INestApplicationContext,
    private readonly assets: string,
  ) {}

  daysAgo<Result>(days: number, work: () => Result): Result {
    return this.app.get(Clock).runAt(new Date(this.today - days * DAY_MS), work);
  }

  /** From 0 up to 1, and the same sequence on every machine. */
  roll(): number {
    return createHash('sha256').update(String(this.rolls++)).digest().readUInt32BE() / 2 ** 32;
  }

  async upload(owner: Actor, kind: UploadKind, asset: string, skipsConversion = false): Promise<string> {
    const path = join(this.assets, asset);
    const { size } = await stat(path);
    return fileUrl(
      await this.app
        .get(MediaService)
        .store(owner.id, kind, { path, size, originalName: basename(path) }, { skipsConversion }),
    );
  }
}
