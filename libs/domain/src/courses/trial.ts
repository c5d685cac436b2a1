export const TRIAL_DAYS = 3;
const DAY_MS = 24 * 60 * 60 * 1000;

export function trialEndsAt(startedAt: Date): Date {
  return new Date(startedAt.getTime() + TRIAL_DAYS * DAY_MS);
}

export function trialDayOpensAt(startedAt: Date, day: number): Date {
  return new Date(startedAt.getTime() + (day - 1) * DAY_MS);
}

/** The time left in days, rounded up; 0 once the trial is over. */
export function trialDaysRemaining(startedAt: Date, now: Date): number {
  const days = Math.ceil((trialEndsAt(startedAt).getTime() - now.getTime()) / DAY_MS);
  return Math.min(TRIAL_DAYS, Math.max(0, days));
}
