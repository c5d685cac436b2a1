import { CLOSE_CODES, type ClientFrame, type CloseReason, type ServerFrame } from '@mirqat/domain';

interface Listeners {
  onOpen: () => void;
  onFrame: (frame: ServerFrame) => void;
  /** It will try again by itself. */
  onDrop: () => void;
  onEnd: (reason: CloseReason) => void;
}

/** The server speaks at least every 15 seconds, and a browser can take minutes to notice a dead line. */
const SILENCE_MS = 40_000;
const LONGEST_PAUSE_MS = 8000;
const NORMAL_CLOSURE = 1000;

/** A room's socket, which connects again until the server closes it for good. */
export class RoomSocket {
  private socket: WebSocket | null = null;
  private listening = new AbortController();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private failures = 0;

  constructor(
    private readonly sessionId: number,
    private readonly listeners: Listeners,
  ) {}

  connect(): void {
    const socket = new WebSocket(`${location.origin.replace(/^http/, 'ws')}/ws/tutorial/${this.sessionId}`);
    this.socket = socket;
    this.listening = new AbortController();
    this.expectSound();
    socket.addEventListener('open', this.listeners.onOpen, this.listening);
    socket.addEventListener('close', ({ code }) => this.onClose(code), this.listening);
    socket.addEventListener(
      'message',
      ({ data }: MessageEvent<string>) => {
        this.failures = 0;
        this.expectSound();
        this.listeners.onFrame(JSON.parse(data) as ServerFrame);
      },
      this.listening,
    );
  }

  /** Dropped while there is no connection. */
  send(frame: ClientFrame): void {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(frame));
  }

  leave(): void {
    this.abandon(NORMAL_CLOSURE);
  }

  private expectSound(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.onClose(null), SILENCE_MS);
  }

  private onClose(code: number | null): void {
    this.abandon();
    const reason = (Object.keys(CLOSE_CODES) as CloseReason[]).find((name) => CLOSE_CODES[name] === code);
    if (reason) {
      this.listeners.onEnd(reason);
      return;
    }
    // At random, so that a whole class does not come back in the same instant.
    const pause = Math.min(500 * 2 ** this.failures++, LONGEST_PAUSE_MS) * (1 + Math.random());
    this.timer = setTimeout(() => this.connect(), pause);
    this.listeners.onDrop();
  }

  private abandon(code?: number): void {
    clearTimeout(this.timer);
    this.listening.abort();
    this.socket?.close(code);
    this.socket = null;
  }
}
