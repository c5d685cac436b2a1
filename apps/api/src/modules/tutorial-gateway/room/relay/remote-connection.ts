import type { ClientFrame, ServerFrame } from '@mirqat/domain';
import { encode, type RoomConnection } from '../room-connection';

export interface Outbox {
  send: (connection: RemoteConnection, bytes: Buffer) => void;
  close: (connection: RemoteConnection, code: number) => void;
  check: (connection: RemoteConnection) => void;
}

/** Stands, in a room, for a socket that another replica has. */
export class RemoteConnection implements RoomConnection {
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
