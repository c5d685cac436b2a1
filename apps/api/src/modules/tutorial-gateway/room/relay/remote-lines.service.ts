import { Injectable, Logger, type OnModuleDestroy } from '@nestjs/common';
import { RedisService } from '../../../../platform';
import { SERVICE_RESTART } from '../connection';
import { holderChannel, RoomDirectoryService } from '../room-directory.service';
import { RoomKeeperService } from '../room-keeper.service';
import { RoomAdmissionService, type Entrant } from '../room-admission.service';
import { BEAT_MS, relayChannel, SILENCE_MS, type Order, type ToHolder } from './protocol';
import { RemoteLine, type Outbox } from './remote-line';

interface Batch {
  orders: Order[];
  /** The frame of the last order, if it sends one. */
  lastBytes: Buffer | null;
}

/** Seats, in this replica's rooms, the people whose sockets other replicas have. */
@Injectable()
export class RemoteLinesService implements OnModuleDestroy {
  private readonly logger = new Logger(RemoteLinesService.name);
  private readonly lines = new Map<string, RemoteLine>();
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
    private readonly keeper: RoomKeeperService,
    private readonly seating: RoomAdmissionService,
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
        void this.enter(new RemoteLine(message.line, message.from, this.outbox), message.entrant);
        break;
      case 'frame':
        this.lines.get(message.line)?.receive(message.frame);
        break;
      case 'left':
        this.lines.get(message.line)?.end(message.code);
        this.lines.delete(message.line);
        break;
      case 'beat':
        this.answerBeat(message.from, message.lines);
    }
  }

  private async enter(line: RemoteLine, entrant: Entrant): Promise<void> {
    this.lines.set(line.id, line);
    try {
      // The room may have closed, or moved, since the other replica looked it up.
      if ((await this.keeper.holderOf(entrant.roomId)) !== this.directory.self) line.close(SERVICE_RESTART);
      else
        await this.keeper.withRoom(entrant.roomId, (room) => line.hasEnded || this.seating.seat(room, entrant, line));
    } catch (error) {
      this.logger.warn({ err: error }, 'Could not seat someone from another replica');
      line.close(SERVICE_RESTART);
    }
  }

  private answerBeat(replica: string, ids: string[]): void {
    const known = ids.flatMap((id) => this.lines.get(id) ?? []);
    for (const line of known) line.heardAt = performance.now();
    this.order(replica, { type: 'beat', lines: known.map(({ id }) => id) });
    this.order(replica, { type: 'close', lines: ids.filter((id) => !this.lines.has(id)), code: SERVICE_RESTART });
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
    if (listeners === 0) this.drop((line) => line.replica === replica);
  }

  /** Their replica closes the sockets when its next beat finds them unknown here. */
  private drop(isLost: (line: RemoteLine) => boolean): void {
    for (const line of [...this.lines.values()].filter(isLost)) {
      this.lines.delete(line.id);
      line.end(SERVICE_RESTART);
    }
  }
}
