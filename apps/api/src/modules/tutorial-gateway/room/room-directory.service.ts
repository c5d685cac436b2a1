import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { RedisService, SECOND_MS } from '../../../platform';
import type { RoomMemory } from './room';

/** A replica that has gone silent loses its rooms after this. One whose process ended loses them at once. */
const LEASE_MS = 10 * SECOND_MS;
/** Long enough for a class to come back through another replica. */
const MEMORY_MS = 120 * SECOND_MS;

/** Takes or renews the lease, unless a replica that is still listening has it. Gives the holder. */
const CLAIM = `
  local holder = redis.call('GET', KEYS[1])
  if holder and holder ~= ARGV[1] and redis.call('PUBSUB', 'NUMSUB', ARGV[3] .. holder)[2] > 0 then return holder end
  redis.call('SET', KEYS[1], ARGV[1], 'PX', ARGV[2])
  return ARGV[1]`;

const RELEASE = `if redis.call('GET', KEYS[1]) == ARGV[1] then redis.call('DEL', KEYS[1]) end`;

/** Where a replica hears of the sockets that others pass to its rooms. */
export const holderChannel = (replica: string): string => `room-holder:${replica}`;

/**
 * Which replica holds each room. One holds it, so that seats, turns and media links are decided in one place, and the
 * others relay their sockets to it. With no Redis, this process holds every room.
 */
@Injectable()
export class RoomDirectoryService {
  readonly self: string = randomUUID();

  constructor(private readonly redis: RedisService) {}

  /** Gives the replica that holds the room, and takes the room if none does. Rejects while Redis is away. */
  async claim(roomId: number): Promise<string> {
    if (!this.redis.isConfigured) return this.self;
    const values = [this.self, LEASE_MS, this.redis.nameOf(holderChannel(''))];
    return (await this.redis.ask((client) => client.eval(CLAIM, 1, this.keyOf(roomId, 'holder'), ...values))) as string;
  }

  async release(roomId: number): Promise<void> {
    await this.ifUp((client) => client.eval(RELEASE, 1, this.keyOf(roomId, 'holder'), this.self));
  }

  /** For whichever replica holds the room next. Null forgets it. */
  async memorise(roomId: number, memory: RoomMemory | null): Promise<void> {
    const key = this.keyOf(roomId, 'memory');
    await this.ifUp<unknown>((client) =>
      memory ? client.set(key, JSON.stringify(memory), 'PX', MEMORY_MS) : client.del(key),
    );
  }

  async recall(roomId: number): Promise<RoomMemory | null> {
    const text = await this.ifUp((client) => client.get(this.keyOf(roomId, 'memory')));
    return text ? (JSON.parse(text) as RoomMemory) : null;
  }

  private keyOf(roomId: number, part: string): string {
    return this.redis.nameOf(`room:${roomId}:${part}`);
  }

  /** A command is skipped while Redis is away. That is safe, because every key expires by itself. */
  private async ifUp<Answer>(
    command: (client: NonNullable<RedisService['client']>) => Promise<Answer>,
  ): Promise<Answer | null> {
    return this.redis.isUp ? this.redis.ask(command).catch(() => null) : null;
  }
}
