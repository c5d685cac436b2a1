import { asFailure } from '@mirqat/ui-rtl';
import { Mixer } from './mixer';
import { Store } from './store';
import { unsentTakes } from './unsent-takes';

export interface RecordingCalls {
  start: () => Promise<{ id: number }>;
  addPiece: (id: number, offset: number, piece: Blob) => Promise<unknown>;
  close: (id: number) => Promise<unknown>;
}

export interface RecorderState {
  /** `behind`: pieces are waiting for the connection. */
  stage: 'idle' | 'saving' | 'behind' | 'failed';
  error: unknown;
}

const PIECE_MS = 3000;
const RETRY_MS = 2000;
const FORMATS = ['video/webm;codecs=vp8,opus', 'video/webm', 'video/mp4'];

function isPassing(error: unknown): boolean {
  const status = asFailure(error)?.statusCode;
  return status !== undefined && (status === 0 || status === 429 || status >= 500);
}

/** Records in the teacher's browser, and sends each few seconds as they are made, in order. */
export class Recorder extends Store<RecorderState> {
  private take: { mixer: Mixer; recorder: MediaRecorder } | null = null;
  private sources: Parameters<Mixer['use']> = [null, []];

  constructor(private readonly calls: RecordingCalls) {
    super({ stage: 'idle', error: null });
  }

  use(...sources: Parameters<Mixer['use']>): void {
    this.sources = sources;
    this.take?.mixer.use(...sources);
  }

  start(): void {
    if (this.take) return;
    try {
      const mimeType = FORMATS.find((format) => MediaRecorder.isTypeSupported(format));
      const mixer = new Mixer();
      mixer.use(...this.sources);
      const quality = { videoBitsPerSecond: 1_000_000, audioBitsPerSecond: 96_000 };
      const recorder = new MediaRecorder(mixer.stream, { mimeType, ...quality });
      this.take = { mixer, recorder };
      recorder.start(PIECE_MS);
      this.save(recorder);
      this.set({ stage: 'saving', error: null });
    } catch (error) {
      this.stop();
      this.set({ stage: 'failed', error });
    }
  }

  /** What is already recorded goes on being sent. */
  stop(): void {
    this.take?.recorder.stop();
    this.take?.mixer.close();
    this.take = null;
    this.set({ stage: 'idle' });
  }

  private save(recorder: MediaRecorder): void {
    const recording = this.persist(recorder, this.calls.start);
    let sent: Promise<unknown> = recording;
    let length = 0;
    const queue = (send: (id: number) => Promise<unknown>): void => {
      // One refusal ends the chain, since the later pieces are useless without it.
      sent = sent.then(() => this.persist(recorder, async () => send((await recording).id)));
      sent.catch((error: unknown) => this.onRefused(recorder, error));
    };
    recording.catch((error: unknown) => this.onRefused(recorder, error));
    recorder.addEventListener('dataavailable', ({ data }) => {
      const offset = length;
      length += data.size;
      if (data.size > 0) queue((id) => this.calls.addPiece(id, offset, data));
    });
    unsentTakes.add(1);
    recorder.addEventListener('stop', () => {
      queue(this.calls.close);
      void Promise.allSettled([sent]).then(() => unsentTakes.add(-1));
    });
  }

  private async persist<Result>(recorder: MediaRecorder, call: () => Promise<Result>): Promise<Result> {
    for (;;) {
      try {
        const result = await call();
        if (this.take?.recorder === recorder) this.set({ stage: 'saving' });
        return result;
      } catch (error) {
        if (!isPassing(error)) throw error;
        if (this.take?.recorder === recorder) this.set({ stage: 'behind' });
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      }
    }
  }

  private onRefused(recorder: MediaRecorder, error: unknown): void {
    if (this.take?.recorder !== recorder) return;
    this.stop();
    // The server gave up on a long silence and kept what it had, so the rest is a new part.
    if (asFailure(error)?.code === 'RECORDING_CLOSED') this.start();
    else this.set({ stage: 'failed', error });
  }
}
