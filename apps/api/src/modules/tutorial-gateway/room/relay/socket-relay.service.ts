import { randomUUID } from 'node:crypto';
import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { RedisService } from '../../../../platform';
import { SERVICE_RESTART, type SocketConnection } from '../room-connection';
import { holderChannel, RoomDirectoryService } from '../room-directory.service';
import type { Entrant } from '../room-admission.service';
import { BEAT_MS, relayChannel, SILENCE_MS, type Order, type ToHolder } from './protocol';

interface Relayed {
  connection: SocketConnection;
  holder: string;
  heardAt: number;
}

/** Carries this replica's sockets to rooms that other replicas hold. Whenever a message may be lost, it closes them. */
@Injectable()
export class SocketRelayService implements OnModuleDestroy {
  private readonly relayed = new Map<string, Relayed>();
  private readonly timer = setInterval(() => this.beat(), BEAT_MS).unref();

  constructor(
    private readonly redis: RedisService,
    private readonly directory: RoomDirectoryService,
  ) {
    redis.subscribe(relayChannel(directory.self), (orders: Order[]) => orders.forEach((order) => this.obey(order)));
    redis.onGap(() => this.drop(() => true));
  }

  pass(holder: string, entrant: Entrant, connection: SocketConnection): void {
    const [from, line] = [this.directory.self, randomUUID()];
    this.relayed.set(line, { connection, holder, heardAt: performance.now() });
    this.tell(holder, { type: 'enter', from, line, entrant });
    connection.listen(
      (frame) => this.tell(holder, { type: 'frame', from, line, frame }),
      (code) => this.relayed.delete(line) && this.tell(holder, { type: 'left', from, line, code }),
    );
  }

  onModuleDestroy(): void {
    clearInterval(this.timer);
    this.drop(() => true);
  }

  private obey(order: Order): void {
    const bytes = order.type === 'send' && Buffer.from(order.text);
    for (const relayed of order.lines.flatMap((line) => this.relayed.get(line) ?? [])) {
      relayed.heardAt = performance.now();
      if (bytes) relayed.connection.send(bytes);
      else if (order.type === 'close') relayed.connection.close(order.code);
      else if (order.type === 'check') relayed.connection.checkAlive();
    }
  }

  private beat(): void {
    this.drop(({ heardAt }) => performance.now() - heardAt > SILENCE_MS);
    const entries = [...this.relayed];
    for (const holder of new Set(entries.map(([, relayed]) => relayed.holder))) {
      const lines = entries.filter(([, relayed]) => relayed.holder === holder).map(([line]) => line);
      this.tell(holder, { type: 'beat', from: this.directory.self, lines });
    }
  }

  private tell(holder: string, message: ToHolder): void {
    void this.redis
      .publish(holderChannel(holder), message)
      .catch(() => 0)
      .then((listeners) => listeners === 0 && this.drop((relayed) => relayed.holder === holder));
  }

  private drop(isLost: (relayed: Relayed) => boolean): void {
    for (const [line, relayed] of this.relayed) {
      if (!isLost(relayed)) continue;
      this.relayed.delete(line);
      relayed.connection.close(SERVICE_RESTART);
      const left: ToHolder = { type: 'left', from: this.directory.self, line, code: SERVICE_RESTART };
      this.redis.publish(holderChannel(relayed.holder), left).catch(() => undefined);
    }
  }
}
