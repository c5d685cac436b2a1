import type { ClientFrame } from '@mirqat/domain';
import { SECOND_MS } from '../../../../platform';
import type { Entrant } from '../room-admission.service';

// Replicas of two releases meet during a deploy, so these messages may only grow.

/** From the replica that has a socket to the one that holds its room. */
export type ToHolder = { from: string } & (
  | { type: 'enter'; line: string; entrant: Entrant }
  | { type: 'frame'; line: string; frame: ClientFrame }
  | { type: 'left'; line: string; code: number }
  | { type: 'beat'; lines: string[] }
);

/** From a room's holder, in batches. A frame for the whole room travels once, with the list of its sockets. */
export type Order = { lines: string[] } & (
  { type: 'send'; text: string } | { type: 'close'; code: number } | { type: 'check' | 'beat' }
);

export const relayChannel = (replica: string): string => `room-relay:${replica}`;

export const BEAT_MS = 2 * SECOND_MS;
/** After this long without a beat, either end gives the socket up, and its browser connects again. */
export const SILENCE_MS = 10 * SECOND_MS;
