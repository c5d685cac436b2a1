import { PLAYLIST_PART, type StoredFile } from '../../media';
import type { LiveRecording } from '../live.entities';

export const PART_STATES = ['recording', 'preparing', 'ready', 'failed'] as const;
type PartState = (typeof PART_STATES)[number];

export const RECORDING_STATES = ['none', 'preparing', 'ready'] as const;
export type RecordingState = (typeof RECORDING_STATES)[number];

/** Its file is null until its pieces have been put together. */
export type Part = LiveRecording & { file: StoredFile | null };
export type ReadyPart = LiveRecording & { file: StoredFile };

export function stateOfPart({ isClosed, isStored, file }: Part): PartState {
  if (!isClosed) return 'recording';
  if (!isStored) return 'preparing';
  // A part that is being converted again can still be played from its earlier conversion.
  if (file && PLAYLIST_PART in file.parts) return 'ready';
  return file?.state === 'waiting' || file?.state === 'converting' ? 'preparing' : 'failed';
}

export const playedParts = (parts: Part[]): ReadyPart[] =>
  parts.filter((part): part is ReadyPart => !part.isHidden && stateOfPart(part) === 'ready');

/** Students get the recording whole, so it waits for its last part. */
export function stateOfRecording(parts: Part[]): RecordingState {
  const states = parts.filter(({ isHidden }) => !isHidden).map(stateOfPart);
  if (states.includes('recording') || states.includes('preparing')) return 'preparing';
  return states.includes('ready') ? 'ready' : 'none';
}
