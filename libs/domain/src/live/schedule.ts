export const LIVE_STATUSES = ['scheduled', 'live', 'ended', 'completed', 'cancelled'] as const;
/** `ended`: its time ran out. `completed`: the teacher ended it. */
export type LiveStatus = (typeof LIVE_STATUSES)[number];

export const DEFAULT_LIVE_MINUTES = 60;
export const DEFAULT_CLASS_SIZE = 50;
export const LARGEST_CLASS = 200;
/** Peer to peer, a speaker uploads one copy for each listener. */
export const PEER_TO_PEER_STUDENTS = 8;
export const EARLY_ENTRY_MINUTES = 15;

const MINUTE_MS = 60_000;
/** A teacher who is running over may reload or lose the connection for this long. */
export const HOST_GRACE_MINUTES = 5;
const HOST_GRACE_MS = HOST_GRACE_MINUTES * MINUTE_MS;

export interface LiveTiming {
  startsAt: Date;
  minutes: number;
  /** When the teacher was last in the room while it was live. */
  hostSeenAt: Date | null;
  completedAt: Date | null;
  cancelledAt: Date | null;
}

export const plannedEnd = ({ startsAt, minutes }: Pick<LiveTiming, 'startsAt' | 'minutes'>): Date =>
  new Date(startsAt.getTime() + minutes * MINUTE_MS);

export function liveStatus(timing: LiveTiming, now: Date): LiveStatus {
  if (timing.cancelledAt) return 'cancelled';
  if (timing.completedAt) return 'completed';
  if (now < timing.startsAt) return 'scheduled';
  const isKeptRunning = timing.hostSeenAt !== null && now.getTime() < timing.hostSeenAt.getTime() + HOST_GRACE_MS;
  return now < plannedEnd(timing) || isKeptRunning ? 'live' : 'ended';
}

/** It took place, or its time passed. A cancelled class never did. */
export const isOver = (status: LiveStatus): boolean => status === 'ended' || status === 'completed';

export function isOpenToStudents(timing: LiveTiming, now: Date): boolean {
  const status = liveStatus(timing, now);
  if (status !== 'scheduled') return status === 'live';
  return timing.startsAt.getTime() - now.getTime() <= EARLY_ENTRY_MINUTES * MINUTE_MS;
}

export const roomPath = (sessionId: number): string => `/live-tutorial/${sessionId}`;
