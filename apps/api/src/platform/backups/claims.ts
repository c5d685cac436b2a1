import { randomBytes } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { MINUTE_MS, SECOND_MS } from '../clock.service';
import type { FileStorage } from '../storage/file-storage';
import { BACKUPS_PREFIX } from './format';

const PREFIX = `${BACKUPS_PREFIX}claims/`;
const LIFETIME_MS = 3 * MINUTE_MS;
const RENEW_MS = 45 * SECOND_MS;

/** A backup or a download is `using` the shared copies, and a sweep is `removing` some. */
type Purpose = 'using' | 'removing';

/**
 * Tells every other process what this one is doing with the shared copies. It is an empty object whose name says when it
 * lapses, so it needs no database, and a crash ends it. Of two that each claim and then look, one sees the other.
 */
export class Claim {
  private readonly id = randomBytes(8).toString('hex');
  private readonly keys: string[] = [];
  private lapsesAt = Date.now() + LIFETIME_MS;
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly storage: FileStorage,
    private readonly purpose: Purpose,
  ) {}

  /** Others may then have gone ahead, as they do when this process was frozen. */
  get hasLapsed(): boolean {
    return Date.now() > this.lapsesAt - RENEW_MS;
  }

  async take(): Promise<void> {
    this.timer = setInterval(() => void this.renew().catch(() => undefined), RENEW_MS).unref();
    await this.renew();
  }

  /** What it cannot remove lapses by itself. */
  async release(): Promise<void> {
    clearInterval(this.timer);
    for (const key of this.keys.splice(0)) await this.storage.remove(key).catch(() => undefined);
  }

  private async renew(): Promise<void> {
    const lapsesAt = Date.now() + LIFETIME_MS;
    const key = `${PREFIX}${this.purpose}-${lapsesAt}-${this.id}`;
    await this.storage.withScratchFolder(async (folder) => {
      await writeFile(join(folder, 'claim'), '');
      await this.storage.put(key, join(folder, 'claim'));
    });
    if (!this.hasLapsed) this.lapsesAt = lapsesAt;
    // The one before stays, or a listing made at this moment could miss both.
    this.keys.push(key);
    for (const old of this.keys.splice(0, this.keys.length - 2)) await this.storage.remove(old);
  }
}

/** It also clears away the claims that a crash left. */
export async function isClaimed(storage: FileStorage, purpose: Purpose): Promise<boolean> {
  for await (const { key } of storage.list(PREFIX)) {
    const [claimed, lapsesAt] = key.slice(PREFIX.length).split('-');
    if (Number(lapsesAt) < Date.now()) await storage.remove(key);
    else if (claimed === purpose) return true;
  }
  return false;
}
