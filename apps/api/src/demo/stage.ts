import { createHash } from 'node:crypto';
import { copyFile, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import type { UploadKind } from '@mirqat/domain';
import type { INestApplicationContext } from '@nestjs/common';
import { FilePartsService, fileUrl, MediaService, POSTER_PART } from '../modules/media';
import { SiteCalendarService } from '../modules/settings';
import { ClockService, DAY_MS, FileStorage, type Actor, type ReceivedFile } from '../platform';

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
    return this.app.get(ClockService).runAt(new Date(this.today - days * DAY_MS), work);
  }

  /** A date in the site's zone, as a form would send it. */
  dayFromToday(days: number): Promise<string> {
    return this.daysAgo(-days, () => this.app.get(SiteCalendarService).today());
  }

  /** From 0 up to 1, and the same sequence on every machine. */
  roll(): number {
    return createHash('sha256').update(String(this.rolls++)).digest().readUInt32BE() / 2 ** 32;
  }

  async upload(owner: Actor, kind: UploadKind, asset: string, { skipsConversion = false } = {}): Promise<string> {
    const received = await this.receive(asset);
    return fileUrl(await this.app.get(MediaService).store(owner.id, kind, received, { skipsConversion }));
  }

  /** An MP4 that is left as it is, with a picture that we already have for its poster. */
  async uploadUnconverted(owner: Actor, clip: string, poster: string): Promise<string> {
    const file = await this.app
      .get(MediaService)
      .store(owner.id, 'video', await this.receive(clip), { skipsConversion: true });
    await this.app.get(FileStorage).withScratchFolder(async (folder) => {
      await copyFile(join(this.assets, poster), join(folder, POSTER_PART));
      await this.app.get(FilePartsService).keep(file, folder);
    });
    return fileUrl(file);
  }

  async receive(asset: string): Promise<ReceivedFile> {
    const path = join(this.assets, asset);
    return { path, size: (await stat(path)).size, originalName: basename(path) };
  }
}
