import {
  CANCELLED,
  type StoreDispatch,
  type UploadOptions,
  type UploadResponse,
  type UploadResult,
} from '@mirqat/api-client';
import type { Translate } from '@mirqat/ui-rtl';
import { useSyncExternalStore } from 'react';
import { isSignedOut, sendFile, sizeError, uploadError, type FileKind } from './send-file';
import type { Transfer } from './transfer-row';

export interface Batch {
  kind: FileKind;
  dispatch: StoreDispatch;
  t: Translate;
  /** The course whose lessons these files become. */
  courseId?: number;
  /** Runs once a file has arrived and before the next is sent, so lessons are made in the files' order. */
  onUploaded?: (upload: UploadResponse, options: UploadOptions, later: File[]) => Promise<UploadResult>;
}

export interface QueuedFile extends Transfer {
  id: number;
  file: File;
  batch: Batch;
  /** The files that followed it when it was chosen, which may arrive first if it fails. */
  later: File[];
  /** Kept so that a retry after a later step failed does not send the file again. */
  upload?: UploadResponse;
}

const DONE_VISIBLE_MS = 2000;

// Outside React, so that a course's forty videos go on arriving while the teacher works on other pages.
let queue: QueuedFile[] = [];
let running: { id: number; controller: AbortController } | null = null;
let lastId = 0;
let ownerId: number | undefined;
const listeners = new Set<() => void>();
const failureListeners = new Set<(entry: QueuedFile) => void>();

export const isUnderWay = ({ state }: QueuedFile): boolean => state !== 'done' && state !== 'failed';

const warnBeforeUnload = (event: Event): void => event.preventDefault();

function publish(next: QueuedFile[]): void {
  queue = next;
  if (queue.some(isUnderWay)) addEventListener('beforeunload', warnBeforeUnload);
  else removeEventListener('beforeunload', warnBeforeUnload);
  for (const listener of listeners) listener();
}

const change = (id: number, changes: Partial<QueuedFile>): void =>
  publish(queue.map((entry) => (entry.id === id ? { ...entry, ...changes } : entry)));

async function send({ id, file, batch, later, upload }: QueuedFile, signal: AbortSignal): Promise<void> {
  const options: UploadOptions = {
    signal,
    onProgress: (fraction) => change(id, { fraction, state: 'sending' }),
    onWaiting: () => change(id, { state: 'offline' }),
  };
  options.onProgress(upload ? 1 : 0);
  let result = upload ? { data: upload } : await sendFile(batch.dispatch, batch.kind, file, options);
  if ('data' in result && batch.onUploaded) {
    change(id, { upload: result.data });
    result = await batch.onUploaded(result.data, options, later);
  }
  if (isSignedOut(result)) change(id, { state: 'signedOut' });
  else if ('error' in result) {
    change(id, { state: 'failed', error: uploadError(result.error, batch.t) });
    // One that was cancelled is no longer there.
    const failed = queue.find((entry) => entry.id === id);
    if (failed) for (const listener of failureListeners) listener(failed);
  } else {
    change(id, { state: 'done', fraction: 1 });
    setTimeout(() => cancelUploads([id]), DONE_VISIBLE_MS);
  }
}

/** One at a time: on a slow line the first lesson is ready soonest, and the order is kept. */
function sendNext(): void {
  const next = queue.find(({ state }) => state === 'queued');
  if (running || !next || queue.some(({ state }) => state === 'signedOut')) return;
  running = { id: next.id, controller: new AbortController() };
  void send(next, running.controller.signal).finally(() => {
    running = null;
    sendNext();
  });
}

/** Sends `files` in the order given. `chosen` also has those among them that need no sending. */
export function queueUploads(files: File[], batch: Batch, chosen = files): void {
  const isSame = (one: File, other: File): boolean => one.name === other.name && one.size === other.size;
  const kept = queue.filter((entry) => entry.state !== 'failed' || !files.some((file) => isSame(file, entry.file)));
  const added = files
    .filter((file) => !kept.some((entry) => entry.batch.courseId === batch.courseId && isSame(file, entry.file)))
    .map((file): QueuedFile => {
      const error = sizeError(file, batch.kind, batch.t) ?? undefined;
      const { name, size } = file;
      // A file that is chosen again, perhaps mended, takes the place of the one that failed.
      const failed = queue.find((entry) => entry.state === 'failed' && entry.name === name);
      const later = [...chosen.slice(chosen.indexOf(file) + 1), ...(failed?.later ?? [])];
      return { id: ++lastId, file, batch, later, name, size, fraction: 0, state: error ? 'failed' : 'queued', error };
    });
  publish([...kept, ...added]);
  sendNext();
}

export function retryUploads(ids: number[]): void {
  publish(queue.map((entry) => (ids.includes(entry.id) ? { ...entry, state: 'queued' } : entry)));
  sendNext();
}

/** Goes on after an expired sign-in. Another person's files are dropped, so they never reach this account. */
export function continueUploadsAs(userId: number): void {
  if (userId !== ownerId) {
    publish([]);
    running?.controller.abort();
  }
  ownerId = userId;
  retryUploads(queue.filter(({ state }) => state === 'signedOut').map(({ id }) => id));
}

export function onUploadFailure(listener: (entry: QueuedFile) => void): () => void {
  failureListeners.add(listener);
  return () => failureListeners.delete(listener);
}

export function cancelUploads(ids: number[]): void {
  publish(queue.filter(({ id }) => !ids.includes(id)));
  if (running && ids.includes(running.id)) running.controller.abort(CANCELLED);
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const useUploadQueue = (): QueuedFile[] => useSyncExternalStore(subscribe, () => queue);
