import { Upload, type DetailedError } from 'tus-js-client';
import { failureFrom, languageHeader, type ApiFailure } from './base-api';
import type { UnfinishedUploadResponse, UploadResponse } from './generated/api';
import { isReadable, UNREADABLE, type UploadOptions, type UploadResult } from './upload';

const ENDPOINT = '/api/teacher/resumable-uploads';
/** Small enough for a proxy's limit on one request. A dropped piece loses nothing: the API keeps what arrived. */
const PIECE_BYTES = 16 * 1024 * 1024;
/** A connection can die without the browser noticing. */
const STALLED_AFTER_MS = 45_000;
const RETRY_DELAYS_MS = [1000, 2000, 5000];
const LONGEST_RETRY_DELAY_MS = 10_000;

/** The reason to abort with when the teacher gives an upload up. After any other it can be resumed. */
export const CANCELLED = 'cancelled';

type Answer<Data> = { data: Data } | { error: ApiFailure };

const NO_ANSWER = { error: failureFrom(0, null) };

/** The line or the API is down, or a piece of ours was still arriving. */
const isPassing = ({ statusCode, code }: ApiFailure): boolean =>
  ([0, 408, 502, 503, 504].includes(statusCode) && code !== UNREADABLE.code) || code === 'UPLOAD_OFFSET_WRONG';

function pause(milliseconds: number, signal: AbortSignal): Promise<void> {
  const listening = new AbortController();
  return new Promise<void>((resolve) => {
    setTimeout(resolve, milliseconds);
    addEventListener('online', () => resolve(), listening);
    signal.addEventListener('abort', () => resolve(), listening);
  }).finally(() => listening.abort());
}

/** Repeats a call, for as long as it takes, until the API itself answers it. The call must be safe to repeat. */
export async function untilAnswered<Data>(
  attempt: () => Promise<Answer<Data>>,
  { signal, onWaiting }: Pick<UploadOptions, 'signal' | 'onWaiting'>,
): Promise<Answer<Data>> {
  const isStopped = (): boolean => signal.aborted;
  for (let failures = 0; !isStopped(); failures++) {
    const answer = await attempt();
    if ('data' in answer || !isPassing(answer.error) || isStopped()) return answer;
    onWaiting?.();
    await pause(RETRY_DELAYS_MS[failures] ?? LONGEST_RETRY_DELAY_MS, signal);
  }
  return NO_ANSWER;
}

async function read<Data>(url: string): Promise<Answer<Data>> {
  try {
    const response = await fetch(url, { headers: languageHeader(), signal: AbortSignal.timeout(STALLED_AFTER_MS) });
    const body: unknown = await response.json().catch(() => null);
    if (!response.ok) return { error: failureFrom(response.status, body) };
    return body ? { data: body as Data } : NO_ANSWER;
  } catch {
    return NO_ANSWER;
  }
}

function failureOf(error: Error): ApiFailure {
  const response = (error as Partial<DetailedError>).originalResponse;
  // The answer to a HEAD names a type but has no body.
  const json = response?.getHeader('content-type')?.includes('json') ? response.getBody() : '';
  return failureFrom(response?.getStatus() ?? 0, json ? JSON.parse(json) : null);
}

const fingerprintOf = ({ size, lastModified }: File): string => `${size}-${lastModified}`;

/** One unbroken try at sending what the API does not have yet. */
function sendRest(file: File, place: { url: string | null }, options: UploadOptions): Promise<Answer<string>> {
  const listening = new AbortController();
  let watchdog: ReturnType<typeof setTimeout> | undefined;
  return new Promise<Answer<string>>((resolve) => {
    const upload: Upload = new Upload(file, {
      endpoint: ENDPOINT,
      uploadUrl: place.url,
      chunkSize: PIECE_BYTES,
      retryDelays: null,
      // The API remembers unfinished uploads, so they resume in any browser and belong to one account.
      storeFingerprintForResuming: false,
      headers: languageHeader(),
      metadata: { filename: file.name, fingerprint: fingerprintOf(file) },
      onUploadUrlAvailable: () => (place.url = upload.url),
      onProgress(sent, total) {
        watch();
        options.onProgress(sent / total);
      },
      onSuccess: () => resolve({ data: upload.url ?? '' }),
      onError: (error) => resolve({ error: failureOf(error) }),
    });
    function stop(): void {
      void upload.abort();
      resolve(NO_ANSWER);
    }
    function watch(): void {
      clearTimeout(watchdog);
      watchdog = setTimeout(stop, STALLED_AFTER_MS);
    }
    addEventListener('offline', stop, listening);
    options.signal.addEventListener('abort', stop, listening);
    watch();
    upload.start();
  }).finally(() => {
    clearTimeout(watchdog);
    listening.abort();
  });
}

/** What the API already has of this file: all of it, the address of a part, or nothing. */
async function findEarlier(file: File): Promise<Answer<{ whole?: UploadResponse; url?: string }>> {
  // The API keeps only the end of a long name, and no bytes of a video that failed.
  const isSame = ({ originalName, size }: { originalName: string; size: number }): boolean =>
    size === file.size && file.name.endsWith(originalName);
  const unfinished = await read<UnfinishedUploadResponse[]>(`${ENDPOINT}?limit=200`);
  if ('error' in unfinished) return unfinished;
  const part = unfinished.data.find((upload) => upload.fingerprint === fingerprintOf(file) && isSame(upload));
  if (part) return { data: { url: part.url } };
  const finished = await read<UploadResponse[]>(`/api/teacher/uploads?limit=200&fingerprint=${fingerprintOf(file)}`);
  return 'error' in finished ? finished : { data: { whole: finished.data.find(isSame) } };
}

/** Sends a video in pieces. It waits out a lost connection, and takes up an earlier upload of the same file. */
export async function uploadResumably(file: File, options: UploadOptions): Promise<UploadResult> {
  const place: { url: string | null } = { url: null };
  const result = await untilAnswered(async (): Promise<UploadResult> => {
    if (!place.url) {
      const earlier = await findEarlier(file);
      if ('error' in earlier) return earlier;
      if (earlier.data.whole) return { data: earlier.data.whole };
      place.url = earlier.data.url ?? null;
    }
    if (!(await isReadable(file))) return { error: UNREADABLE };
    const sent = options.signal.aborted ? NO_ANSWER : await sendRest(file, place, options);
    if ('data' in sent) return read<UploadResponse>(sent.data);
    return (await isReadable(file)) ? sent : { error: UNREADABLE };
  }, options);
  const isGivenUp = options.signal.reason === CANCELLED || ('error' in result && result.error === UNREADABLE);
  // If this does not get through, the API drops the upload by itself after a day.
  if (isGivenUp && place.url) await fetch(place.url, { method: 'DELETE' }).catch(() => null);
  return result;
}
