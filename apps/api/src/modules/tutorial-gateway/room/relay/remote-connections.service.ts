import { Injectable, Logger, type OnModuleDestroy } from '@nestjs/common';
import { RedisService } from '../../../../platform';
import { SERVICE_RESTART } from '../room-connection';
import { holderChannel, RoomDirectoryService } from '../room-directory.service';
import { RoomsService } from '../rooms.service';
import { RoomAdmissionService, type Entrant } from '../room-admission.service';
import { BEAT_MS, relayChannel, SILENCE_MS, type Order, type ToHolder } from './protocol';
import { RemoteConnection, type Outbox } from './remote-connection';

interface Batch {
  orders: Order[];
  /** The frame of the last order, if it sends one. */
  lastBytes: Buffer | null;
}

/** Seats, in this replica's rooms, the people whose sockets other replicas have. */
@Injectable()
export class RemoteConnectionsService implements OnModuleDestroy {
  private readonly logger = new Logger(RemoteConnectionsService.name);
  private readonly connections = new Map<string, RemoteConnection>();
  private readonly batches = new Map<string, Batch>();
  private readonly timer = setInterval(
    () => this.drop(({ heardAt }) => performance.now() - heardAt > SILENCE_MS),
    BEAT_MS,
  ).unref();

  private readonly outbox: Outbox = {
    send: ({ replica, id }, bytes) => {
      const batch = this.batches.get(replica);
      if (batch?.lastBytes === bytes) batch.orders.at(-1)?.lines.push(id);
      else this.order(replica, { type: 'send', lines: [id], text: bytes.toString() }, bytes);
    },
    close: ({ replica, id }, code) => this.order(replica, { type: 'close', lines: [id], code }),
    check: ({ replica, id }) => this.order(replica, { type: 'check', lines: [id] }),
  };

  constructor(
    private readonly redis: RedisService,
    private readonly rooms: RoomsService,
    private readonly admission: RoomAdmissionService,
    private readonly directory: RoomDirectoryService,
  ) {
    redis.subscribe(holderChannel(directory.self), (message: ToHolder) => this.hear(message));
    redis.onGap(() => this.drop(() => true));
  }

  onModuleDestroy(): void {
    clearInterval(this.timer);
  }

  private hear(message: ToHolder): void {
    switch (message.type) {
      case 'enter':
        void this.enter(new RemoteConnection(message.line, message.from, this.outbox), message.entrant);
        break;
      case 'frame':
        this.connections.get(message.line)?.receive(message.frame);
        break;
      case 'left':
        this.connections.get(message.line)?.end(message.code);
        this.connections.delete(message.line);
        break;
      case 'beat':
        this.answerBeat(message.from, message.lines);
    }
  }

  private async enter(connection: RemoteConnection, entrant: Entrant): Promise<void> {
    this.connections.set(connection.id, connection);
    try {
      // The room may have closed, or moved, since the other replica looked it up.
      if ((await this.rooms.holderOf(entrant.roomId)) !== this.directory.self) {
        connection.close(SERVICE_RESTART);
        return;
      }
      const room = await this.rooms.load(entrant.roomId);
      if (!connection.hasEnded) this.admission.seat(room, entrant, connection);
    } catch (error) {
      this.logger.warn({ err: error }, 'Could not seat someone from another replica');
      connection.close(SERVICE_RESTART);
    }
  }

  private answerBeat(replica: string, ids: string[]): void {
    const known = ids.flatMap((id) => this.connections.get(id) ?? []);
    for (const connection of known) connection.heardAt = performance.now();
    this.order(replica, { type: 'beat', lines: known.map(({ id }) => id) });
    this.order(replica, { type: 'close', lines: ids.filter((id) => !this.connections.has(id)), code: SERVICE_RESTART });
  }

  /** Whatever one piece of work sends to a replica goes as one message. */
  private order(replica: string, order: Order, bytes: Buffer | null = null): void {
    const batch = this.batches.get(replica) ?? { orders: [], lastBytes: null };
    if (batch.orders.length === 0) queueMicrotask(() => void this.flush(replica, batch));
    batch.orders.push(order);
    batch.lastBytes = bytes;
    this.batches.set(replica, batch);
  }

  private async flush(replica: string, { orders }: Batch): Promise<void> {
    this.batches.delete(replica);
    const listeners = await this.redis.publish(relayChannel(replica), orders).catch(() => 0);
    if (listeners === 0) this.drop((connection) => connection.replica === replica);
  }

  /** Their replica closes the sockets when its next beat finds them unknown here. */
  private drop(isLost: (connection: RemoteConnection) => boolean): void {
    for (const connection of [...this.connections.values()].filter(isLost)) {
      this.connections.delete(connection.id);
      connection.end(SERVICE_RESTART);
    }
  }
}
