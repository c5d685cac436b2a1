import type { PlaybackReportRequest } from '@mirqat/api-client';
import { isResumable, MAX_ID, MAX_WATCHED_RANGES } from '@mirqat/domain';

const REPORT_EVERY_MS = 10_000;
/** A jump smaller than this is the player settling on a frame, not the student seeking. */
const SAME_PLACE_SECONDS = 0.5;
/** Any later, a jump to another device's place would interrupt. */
const CATCH_UP_WITHIN_MS = 5000;

interface Server {
  /** False when the report did not arrive. */
  send: (report: PlaybackReportRequest) => Promise<boolean>;
  /** The saved place, or null when it cannot be had. */
  read: () => Promise<number | null>;
}

/** The browser's own record of what was played, which leaves out whatever was skipped. */
function playedRanges({ played }: HTMLMediaElement): number[][] {
  return Array.from({ length: Math.min(played.length, MAX_WATCHED_RANGES) }, (_, index) => [
    played.start(index),
    played.end(index),
  ]);
}

/**
 * Keeps a player's place and the saved one in step. Only the student's own playing or seeking is reported, and a tab
 * that they come back to first goes to wherever another device has got to.
 */
export class PlaceKeeper {
  private readonly viewing = 1 + Math.floor(Math.random() * (MAX_ID - 1));
  private sequence = 0;
  private movedAt = 0;
  private hasNews = false;
  private seeks = 0;
  private isCatchingUp = false;
  private lastReport = Promise.resolve(true);
  private readonly lifetime = new AbortController();
  private readonly timer = setInterval(() => this.report(), REPORT_EVERY_MS);

  constructor(
    private readonly video: HTMLMediaElement,
    private place: number,
    private readonly server: Server,
  ) {
    const on = (event: string, listener: () => unknown): void => video.addEventListener(event, listener, this.lifetime);
    on('timeupdate', () => !video.paused && !video.seeking && this.move());
    on('seeking', () => this.noteSeek());
    on('seeked', () => this.report());
    on('play', () => this.catchUp());
    on('pause', () => {
      this.move();
      this.report();
    });
    // Being hidden is the last event that a closing tab is sure to get.
    const onVisibility = (): unknown => (document.hidden ? this.report() : video.paused && this.catchUp());
    document.addEventListener('visibilitychange', onVisibility, this.lifetime);
  }

  dispose(): void {
    this.lifetime.abort();
    clearInterval(this.timer);
    this.report();
  }

  private move(): void {
    const { readyState, currentTime } = this.video;
    if (readyState === HTMLMediaElement.HAVE_NOTHING || currentTime === this.place) return;
    this.place = currentTime;
    this.movedAt = Date.now();
    this.hasNews = true;
  }

  /** Resuming seeks too, and so does a stream whose first frame is not at zero. */
  private noteSeek(): void {
    const { currentTime, played } = this.video;
    const isOpening = currentTime < SAME_PLACE_SECONDS && played.length === 0;
    if (isOpening || Math.abs(currentTime - this.place) < SAME_PLACE_SECONDS) return;
    this.seeks++;
    this.move();
  }

  /** Each report is whole, so a lost one is made good by the next. */
  private report(): void {
    if (!this.hasNews || this.isCatchingUp) return;
    this.hasNews = false;
    const sent = this.server.send({
      positionSeconds: this.place,
      watched: playedRanges(this.video),
      viewing: this.viewing,
      sequence: ++this.sequence,
      // By the wall clock, which goes on while a laptop sleeps.
      idleSeconds: Math.max(0, Date.now() - this.movedAt) / 1000,
    });
    this.lastReport = sent.then((hasArrived) => {
      this.hasNews ||= !hasArrived;
      return hasArrived;
    });
  }

  /** Once the server has heard this tab out, a different saved place can only be a newer one. */
  private async catchUp(): Promise<void> {
    if (this.isCatchingUp) return;
    const { video, place, seeks } = this;
    this.report();
    this.isCatchingUp = true;
    const saved = await Promise.race([
      this.lastReport.then((hasArrived) => (hasArrived ? this.server.read() : null)),
      new Promise<null>((resolve) => setTimeout(() => resolve(null), CATCH_UP_WITHIN_MS)),
    ]);
    this.isCatchingUp = false;
    const isElsewhere = saved !== null && Math.abs(saved - place) >= SAME_PLACE_SECONDS;
    if (isElsewhere && seeks === this.seeks && isResumable(saved, video.duration)) {
      this.place = saved;
      video.currentTime = saved;
    }
    if (video.paused || this.lifetime.signal.aborted) this.report();
  }
}
