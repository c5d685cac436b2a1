/** An account is deleted, or a teacher is given another role. */
export const DEPARTURES = ['deletion', 'demotion'] as const;
export type Departure = (typeof DEPARTURES)[number];
