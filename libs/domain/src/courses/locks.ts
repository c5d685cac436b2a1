const DAY_MS = 24 * 60 * 60 * 1000;

/** `intake`: the student's intake has not begun. `date`: the item's own time has not come. `previous`: it waits for another. */
export const LOCK_REASONS = ['intake', 'date', 'previous'] as const;

export interface Lock {
  reason: (typeof LOCK_REASONS)[number];
  opensAt: Date | null;
  /** The item that must be done first. */
  itemId: number | null;
}

/** A published item on one student's path. */
export interface LockableItem {
  id: number;
  waitsForPrevious: boolean;
  opensAt: Date | null;
  opensAfterDays: number | null;
  /** The date that the student's intake gives it, in place of its own two. */
  releasedAt: Date | null;
  /** When a live class ends. */
  endsAt: Date | null;
  /** False for a live class that is not held in the student's time. */
  isExpected: boolean;
  isPreview: boolean;
  isDone: boolean;
}

export interface Start {
  at: Date;
  isOfIntake: boolean;
}

function openingOf({ releasedAt, opensAt, opensAfterDays }: LockableItem, start: Start): number {
  if (releasedAt) return releasedAt.getTime();
  return Math.max(opensAt?.getTime() ?? 0, opensAfterDays ? start.at.getTime() + opensAfterDays * DAY_MS : 0);
}

function lockOf(item: LockableItem, previous: LockableItem | undefined, start: Start, now: Date): Lock | null {
  if (item.isDone || item.isPreview) return null;
  const opening = openingOf(item, start);
  // An intake may release something ahead of its first day, and may hold a class then.
  const waitsForIntake = start.isOfIntake && !item.releasedAt && !item.endsAt && start.at > now;
  if (waitsForIntake && start.at.getTime() >= opening) return { reason: 'intake', opensAt: start.at, itemId: null };
  if (opening > now.getTime()) return { reason: 'date', opensAt: new Date(opening), itemId: null };
  return item.waitsForPrevious && previous && !previous.isDone
    ? { reason: 'previous', opensAt: null, itemId: previous.id }
    : null;
}

/**
 * The locks on a student's items, by id. What they have done stays open. A live class that they missed can never be done,
 * and one outside their time is not asked of them, so the item after either waits for the one before it.
 */
export function locksOf(items: readonly LockableItem[], start: Start, now: Date): Map<number, Lock> {
  const locks = new Map<number, Lock>();
  let previous: LockableItem | undefined;
  for (const item of items) {
    const lock = lockOf(item, previous, start, now);
    if (lock) locks.set(item.id, lock);
    if (item.isDone || item.endsAt === null || (item.isExpected && item.endsAt > now)) previous = item;
  }
  return locks;
}
