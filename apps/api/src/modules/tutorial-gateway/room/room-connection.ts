import type { ClientFrame, ServerFrame } from '@mirqat/domain';
import type { WebSocket } from 'ws';

const FRAMES_PER_WINDOW = 100;
const WINDOW_MS = 10_000;
/** More than the longest chat history, which a late comer is sent at once. */
const LARGEST_BACKLOG_BYTES = 2 * 1024 * 1024;
const POLICY_VIOLATION = 1008;
/** A browser connects again after this one. */
export const SERVICE_RESTART = 1012;

/** A frame for a whole room is encoded only once. */
export const encode = (frame: ServerFrame): Buffer => Buffer.from(JSON.stringify(frame));

/** How a room talks to one browser, whose socket may be on this replica or on another. */
export interface RoomConnection {
  listen(onFrame: (frame: ClientFrame) => void, onClose: (code: number) => void): void;
  send(frame: ServerFrame | Buffer): void;
  /** Cuts the socket if it did not answer the last ping. */
  checkAlive(): void;
  close(code: number): void;
}

/** One socket, with the limits that keep it from harming the rest of its room. */
export class SocketConnection implements RoomConnection {
  private window = { startedAt: performance.now(), frames: 0 };
  private hasAnswered = true;
  private isClosing = false;
  private onFrame: ((frame: ClientFrame) => void) | undefined;

  constructor(private readonly socket: WebSocket) {
    socket.on('message', () => this.spend());
    socket.on('ping', () => this.spend());
    socket.on('pong', () => (this.hasAnswered = this.spend()));
  }

  listen(onFrame: (frame: ClientFrame) => void, onClose: (code: number) => void): void {
    this.onFrame = onFrame;
    this.socket.on('close', onClose);
  }

  /** The gateway calls this with each valid frame. Once the server has begun to close the socket, frames are dropped. */
  receive(frame: ClientFrame): void {
    if (!this.isClosing) this.onFrame?.(frame);
  }

  send(frame: ServerFrame | Buffer): void {
    if (this.socket.readyState !== this.socket.OPEN) return;
    // A reader this far behind is cut off, and catches up when it connects again.
    if (this.socket.bufferedAmount > LARGEST_BACKLOG_BYTES) this.socket.terminate();
    else this.socket.send(frame instanceof Uint8Array ? frame : encode(frame), { binary: false });
  }

  checkAlive(): void {
    if (this.hasAnswered) this.socket.ping();
    else this.socket.terminate();
    this.hasAnswered = false;
  }

  close(code: number): void {
    this.isClosing = true;
    this.socket.close(code);
  }

  /** Counts a frame of any kind, even a malformed one. Gives whether the socket is still open. */
  private spend(): boolean {
    const now = performance.now();
    if (now - this.window.startedAt > WINDOW_MS) this.window = { startedAt: now, frames: 0 };
    this.window.frames += 1;
    if (this.window.frames > 2 * FRAMES_PER_WINDOW) this.socket.terminate();
    else if (this.window.frames > FRAMES_PER_WINDOW) this.close(POLICY_VIOLATION);
    return this.socket.readyState === this.socket.OPEN;
  }
}
