import { HOST_COMMANDS, type ClientFrame, type ServerFrame } from '@mirqat/domain';
import type { RawData, WebSocket } from 'ws';
import { z } from 'zod';

export const LARGEST_FRAME_BYTES = 64 * 1024;
const FRAMES_PER_WINDOW = 100;
const WINDOW_MS = 10_000;
/** More than the longest chat history, which a late comer is sent at once. */
const LARGEST_BACKLOG_BYTES = 2 * 1024 * 1024;
const POLICY_VIOLATION = 1008;
/** A browser connects again after this one. */
export const SERVICE_RESTART = 1012;

const link = z.string().max(64);
const clientFrame: z.ZodType<ClientFrame> = z.discriminatedUnion('type', [
  z.object({ type: z.enum(['join', 'end_class']) }),
  z.object({ type: z.literal('video_toggle'), isVideoOn: z.boolean() }),
  z.object({ type: z.literal('audio_toggle'), isAudioOn: z.boolean() }),
  z.object({ type: z.literal('screen_share'), isSharing: z.boolean() }),
  z.object({ type: z.literal('hand_raise'), isRaised: z.boolean() }),
  z.object({
    type: z.literal('chat_message'),
    message: z.string(),
    key: z
      .string()
      .regex(/^[\w-]{1,64}$/)
      .optional(),
  }),
  z.object({ type: z.enum(HOST_COMMANDS), userId: z.int() }),
  z.object({ type: z.enum(['media_offer', 'media_answer']), link, sdp: z.string() }),
  z.object({ type: z.literal('media_failed'), link }),
]);

function readFrame(data: RawData): ClientFrame | null {
  try {
    return clientFrame.safeParse(JSON.parse((data as Buffer).toString())).data ?? null;
  } catch {
    return null;
  }
}

/** Once for a whole room. */
export const encode = (frame: ServerFrame): Buffer => Buffer.from(JSON.stringify(frame));

/** A room's way to one browser, whose socket is on this replica or another. */
export interface Line {
  listen(onFrame: (frame: ClientFrame) => void, onClose: (code: number) => void): void;
  send(frame: ServerFrame | Buffer): void;
  /** Cuts the socket if it did not answer the last call. */
  checkAlive(): void;
  close(code: number): void;
}

/** One socket, with the limits that keep it from harming the rest of its room. */
export class Connection implements Line {
  private window = { startedAt: performance.now(), frames: 0 };
  private hasAnswered = true;

  constructor(private readonly socket: WebSocket) {
    // `ws` has already closed a socket whose frame was too large or broken.
    socket.on('error', () => undefined);
    socket.on('ping', () => this.spend());
    socket.on('pong', () => (this.hasAnswered = this.spend()));
  }

  listen(onFrame: (frame: ClientFrame) => void, onClose: (code: number) => void): void {
    this.socket.on('close', onClose).on('message', (data, isBinary) => {
      const frame = this.spend() && !isBinary ? readFrame(data) : null;
      if (frame) onFrame(frame);
    });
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
    this.socket.close(code);
  }

  private spend(): boolean {
    const now = performance.now();
    if (now - this.window.startedAt > WINDOW_MS) this.window = { startedAt: now, frames: 0 };
    this.window.frames += 1;
    if (this.window.frames > 2 * FRAMES_PER_WINDOW) this.socket.terminate();
    else if (this.window.frames > FRAMES_PER_WINDOW) this.close(POLICY_VIOLATION);
    return this.socket.readyState === this.socket.OPEN;
  }
}
