import { faultOf, type DeviceFault } from '../live/engine/devices';
import { Store } from '../live/engine/store';

/** Why a recording ended without being told to. */
export type Ending = 'atLimit' | 'hidden' | 'deviceGone' | 'empty';

interface VoiceState {
  phase: 'idle' | 'asking' | 'recording' | 'paused' | 'finishing' | 'review';
  seconds: number;
  microphone: MediaStreamTrack | null;
  take: { sound: Blob; url: string } | null;
  fault: DeviceFault | null;
  ending: Ending | null;
}

/** AAC first, because it plays everywhere even on a site that cannot convert it. */
const FORMATS = ['audio/mp4;codecs=mp4a.40.2', 'audio/webm;codecs=opus', 'audio/ogg;codecs=opus', 'audio/mp4'];
const BITS_PER_SECOND = 96_000;
/** The filters that clean up a call also cut a long, steady note, which is what a reciter is marked on. */
const MICROPHONE = { channelCount: 1, echoCancellation: false, noiseSuppression: false };
const TICK_MS = 200;
/** The recorder gives up its bytes this often, so little is lost if it dies. */
const PIECE_MS = 1000;
const IDLE: VoiceState = { phase: 'idle', seconds: 0, microphone: null, take: null, fault: null, ending: null };

/** A reciter touches nothing, so their phone would lock and end the recording. Old browsers and battery savers refuse. */
async function keepScreenOn(): Promise<WakeLockSentinel | null> {
  try {
    return await navigator.wakeLock.request('screen');
  } catch {
    return null;
  }
}

/** One recording at a time, from asking for the microphone to handing the sound over. */
export class VoiceSession extends Store<VoiceState> {
  private recorder: MediaRecorder | null = null;
  private timer: ReturnType<typeof setInterval> | undefined;
  private screenLock: Promise<WakeLockSentinel | null> | null = null;
  private countedAt = 0;
  /** Lets a recording that was given up ignore its late answers. */
  private attempt = 0;
  private handOver: (sound: Blob) => void = () => undefined;

  constructor(private readonly limitSeconds: number) {
    super(IDLE);
  }

  /** Starts to watch the page. The function that it gives ends that, and any recording. */
  attach(handOver: (sound: Blob) => void): () => void {
    this.handOver = handOver;
    const listening = new AbortController();
    // A phone takes the microphone from a hidden page, and may never wake the page again.
    document.addEventListener('visibilitychange', () => document.hidden && this.rescue('hidden'), listening);
    addEventListener('beforeunload', (event) => this.state.phase !== 'idle' && event.preventDefault(), listening);
    return () => {
      listening.abort();
      this.discard();
    };
  }

  async start(): Promise<void> {
    this.discard();
    const { attempt } = this;
    this.set({ phase: 'asking' });
    try {
      const stream = await navigator.mediaDevices.getUserMedia({ audio: MICROPHONE });
      const [microphone = null] = stream.getTracks();
      if (attempt !== this.attempt) return microphone?.stop();
      this.set({ microphone });
      microphone?.addEventListener('ended', () => this.rescue('deviceGone'));
      this.record(stream);
    } catch (error) {
      if (attempt !== this.attempt) return;
      this.discard();
      this.set({ fault: error instanceof ReferenceError ? 'unsupported' : faultOf(error) });
    }
  }

  pause(): void {
    this.count();
    this.recorder?.pause();
    this.set({ phase: 'paused' });
  }

  resume(): void {
    this.count();
    this.recorder?.resume();
    this.set({ phase: 'recording' });
  }

  finish(ending: Ending | null = null): void {
    if (this.state.phase !== 'recording' && this.state.phase !== 'paused') return;
    this.count();
    this.set({ phase: 'finishing', ending });
    this.release();
  }

  keep(ending: Ending | null = null): void {
    const { take } = this.state;
    if (!take) return;
    this.discard();
    this.set({ ending });
    this.handOver(take.sound);
  }

  discard(): void {
    this.attempt++;
    this.release();
    if (this.state.take) URL.revokeObjectURL(this.state.take.url);
    this.set(IDLE);
  }

  private record(stream: MediaStream): void {
    const { attempt } = this;
    const mimeType = FORMATS.find((format) => MediaRecorder.isTypeSupported(format));
    const recorder = (this.recorder = new MediaRecorder(stream, { mimeType, audioBitsPerSecond: BITS_PER_SECOND }));
    const pieces: Blob[] = [];
    recorder.addEventListener('dataavailable', ({ data }) => pieces.push(data));
    recorder.addEventListener('stop', () => {
      if (attempt === this.attempt) this.collect(new Blob(pieces, { type: pieces[0]?.type }));
    });
    recorder.start(PIECE_MS);
    this.screenLock = keepScreenOn();
    this.countedAt = performance.now();
    this.timer = setInterval(() => {
      this.count();
      if (this.state.seconds >= this.limitSeconds) this.finish('atLimit');
    }, TICK_MS);
    this.set({ phase: 'recording' });
  }

  private collect(sound: Blob): void {
    // The recorder also stops by itself, when it fails or its microphone goes.
    this.finish('deviceGone');
    const { ending } = this.state;
    if (sound.size === 0) {
      this.discard();
      this.set({ ending: 'empty' });
      return;
    }
    this.set({ phase: 'review', take: { sound, url: URL.createObjectURL(sound) } });
    if (ending === 'hidden' || ending === 'deviceGone') this.keep(ending);
  }

  private rescue(ending: Ending): void {
    if (this.state.phase === 'review') this.keep(ending);
    else this.finish(ending);
  }

  private count(): void {
    const now = performance.now();
    if (this.state.phase === 'recording') this.set({ seconds: this.state.seconds + (now - this.countedAt) / 1000 });
    this.countedAt = now;
  }

  /** Lets go of the microphone, so that its light goes out, and of the screen. */
  private release(): void {
    clearInterval(this.timer);
    if (this.recorder?.state !== 'inactive') this.recorder?.stop();
    this.recorder = null;
    void this.screenLock?.then((lock) => lock?.release());
    this.screenLock = null;
    this.state.microphone?.stop();
    this.set({ microphone: null });
  }
}
