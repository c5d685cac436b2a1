import type { ClientFrame, ServerFrame } from '@mirqat/domain';
import { encode, type Line } from '../connection';

export interface Outbox {
  send: (line: RemoteLine, bytes: Buffer) => void;
  close: (line: RemoteLine, code: number) => void;
  check: (line: RemoteLine) => void;
}

/** Stands, in a room, for a socket that another replica has. */
export class RemoteLine implements Line {
  heardAt = performance.now();
  hasEnded = false;
  /** What arrives while the room is still loading. */
  private readonly early: ClientFrame[] = [];
  private listeners: { onFrame: (frame: ClientFrame) => void; onClose: (code: number) => void } | undefined;

  constructor(
    readonly id: string,
    readonly replica: string,
    private readonly outbox: Outbox,
  ) {}

  listen(onFrame: (frame: ClientFrame) => void, onClose: (code: number) => void): void {
    this.listeners = { onFrame, onClose };
    for (const frame of this.early.splice(0)) onFrame(frame);
  }

  send(frame: ServerFrame | Buffer): void {
    this.outbox.send(this, frame instanceof Uint8Array ? frame : encode(frame));
  }

  checkAlive(): void {
    this.outbox.check(this);
  }

  close(code: number): void {
    this.outbox.close(this, code);
  }

  receive(frame: ClientFrame): void {
    if (this.listeners) this.listeners.onFrame(frame);
    else this.early.push(frame);
  }

  end(code: number): void {
    this.hasEnded = true;
    this.listeners?.onClose(code);
  }
}
