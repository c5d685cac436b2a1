import { AsyncLocalStorage } from 'node:async_hooks';
import { Injectable } from '@nestjs/common';

export const SECOND_MS = 1000;
export const MINUTE_MS = 60 * SECOND_MS;
export const DAY_MS = 24 * 60 * MINUTE_MS;

/** The only source of the time for business rules and stored dates. */
@Injectable()
export class ClockService {
  private readonly pinned = new AsyncLocalStorage<Date>();

  now(): Date {
    return this.pinned.getStore() ?? new Date();
  }

  /** The machine's own time, which nothing pins: for a deadline that a library enforces by it. */
  machineTime(): number {
    return Date.now();
  }

  /** Runs `work` as if it were `moment`, which lets the demo make its history through the real services. */
  runAt<Result>(moment: Date, work: () => Result): Result {
    return this.pinned.run(moment, work);
  }
}
