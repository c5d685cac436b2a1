import type { LessonResponse } from '@mirqat/api-client';
import { isResumable } from '@mirqat/domain';
import type Hls from 'hls.js';

export type Addresses = Pick<LessonResponse, 'hlsUrl' | 'videoUrl'>;
/** What the player needs of a lesson, or of a class's recording. */
export type Playable = Addresses &
  Pick<LessonResponse, 'id' | 'title' | 'titleAr' | 'posterUrl' | 'captions' | 'positionSeconds' | 'isCompleted'>;

interface Listeners {
  /** Asks the API for the lesson again. Null when it refuses or cannot be reached. */
  renew: () => Promise<Addresses | null>;
  /** The heights that can be chosen, by level. Empty for a single file. */
  onQualities: (heights: number[]) => void;
  onGiveUp: () => void;
}

export const AUTOMATIC = -1;
/** What is tried after each failure in a row. */
const RECOVERIES = ['stream', 'file', 'file'] as const;
/** hls.js would go on retrying an address that has been refused, while the buffer ran dry. */
const REFUSALS = [401, 403, 404, 410];
/** A failure after this long without one starts the list again. */
const CALM_MS = 60_000;

/** Feeds a video element: HLS where it can, the MP4 where it cannot, and fresh addresses when the old stop working. */
export class VideoSource {
  private hls: Hls | null = null;
  private failures = 0;
  private failedAt = 0;
  private isRecovering = false;
  private readonly lifetime = new AbortController();

  constructor(
    private readonly video: HTMLMediaElement,
    private addresses: Addresses,
    private resumeAt: number,
    private readonly listeners: Listeners,
  ) {
    video.addEventListener('error', () => void this.recover(), this.lifetime);
    video.addEventListener('loadedmetadata', () => this.resume(), this.lifetime);
    void this.load('stream');
  }

  chooseQuality(level: number): void {
    if (!this.hls || level === this.hls.manualLevel) return;
    // Going back to automatic keeps what is buffered; a chosen quality should show at once.
    if (level === AUTOMATIC) this.hls.nextLevel = level;
    else this.hls.currentLevel = level;
  }

  retry(): void {
    this.failures = 0;
    void this.recover();
  }

  dispose(): void {
    this.lifetime.abort();
    this.hls?.destroy();
  }

  private resume(): void {
    const { video, resumeAt } = this;
    if (isResumable(resumeAt, video.duration)) video.currentTime = resumeAt;
    this.resumeAt = 0;
  }

  private async load(kind: 'stream' | 'file'): Promise<void> {
    const { video } = this;
    const hlsUrl = kind === 'stream' ? this.addresses.hlsUrl : null;
    const Player = hlsUrl && (await import('hls.js/light').catch(() => null))?.default;
    if (this.lifetime.signal.aborted) return;

    const wasPlaying = !video.paused;
    this.resumeAt = video.currentTime || this.resumeAt;
    this.hls?.destroy();
    this.hls = null;
    this.listeners.onQualities([]);
    if (hlsUrl && Player && Player.isSupported()) {
      const hls = (this.hls = new Player({ capLevelToPlayerSize: true }));
      hls.on(Player.Events.MANIFEST_PARSED, () => this.listeners.onQualities(hls.levels.map(({ height }) => height)));
      hls.on(Player.Events.ERROR, (_event, { fatal, type, response }) => {
        if (!fatal && !REFUSALS.includes(response?.code ?? 0)) return;
        hls.stopLoad();
        void this.recover(type === Player.ErrorTypes.NETWORK_ERROR);
      });
      hls.loadSource(hlsUrl);
      hls.attachMedia(video);
    } else {
      const playsHlsItself = video.canPlayType('application/vnd.apple.mpegurl') !== '';
      video.src = (playsHlsItself ? hlsUrl : null) ?? this.addresses.videoUrl ?? '';
    }
    // A browser may refuse to start by itself, which leaves the play button showing.
    if (wasPlaying) video.play().catch(() => undefined);
  }

  private async recover(isNetworkFault = false): Promise<void> {
    if (this.isRecovering) return;
    if (Date.now() - this.failedAt > CALM_MS) this.failures = 0;
    this.failedAt = Date.now();
    const kind = RECOVERIES[this.failures++];

    this.isRecovering = true;
    const fresh = await this.listeners.renew();
    this.isRecovering = false;
    if (this.lifetime.signal.aborted) return;
    if (!fresh || !kind) {
      this.listeners.onGiveUp();
      return;
    }
    const isSameStream = kind === 'stream' && fresh.hlsUrl === this.addresses.hlsUrl;
    this.addresses = fresh;
    // What is buffered goes on playing while the rest is fetched again.
    if (isNetworkFault && isSameStream && this.hls?.levels.length) this.hls.startLoad();
    else await this.load(kind);
  }
}
