import { renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** The time in a site's processes, which a journey can move. It runs on from wherever it is put. */
export class SiteClock {
  constructor(folder) {
    this.file = join(folder, 'clock-offset');
    this.setOffset(0);
  }

  /** The variables with which to launch the site. */
  get env() {
    return { NODE_OPTIONS: `--require "${join(__dirname, 'preload.cjs')}"`, CLOCK_OFFSET_FILE: this.file };
  }

  /** The date so many days from the site's today, in its zone. */
  dayIn(days) {
    return new Date(Date.now() + this.offset + days * 86_400_000).toLocaleDateString('en-CA', {
      timeZone: 'Asia/Riyadh',
    });
  }

  /** Moves the site and these pages to a day and a time in the site's zone. No timer fires for the time skipped. */
  async moveTo(day, time, pages) {
    const moment = new Date(`${day}T${time}+03:00`);
    this.setOffset(moment - Date.now());
    await Promise.all(pages.map((page) => page.clock.setSystemTime(moment)));
  }

  /** The file is replaced whole, so that no process reads it half written. */
  setOffset(offset) {
    this.offset = offset;
    writeFileSync(`${this.file}.new`, String(offset));
    renameSync(`${this.file}.new`, this.file);
  }
}
