import { Injectable, Logger, type OnApplicationShutdown, type OnModuleInit } from '@nestjs/common';
import type { Redis } from 'ioredis';
import { Config } from '../config';
import { describeFault, Outage } from '../errors/outage';

const ANSWER_TIMEOUT_MS = 2000;
/** A server that says nothing for this long is taken for gone, so that later commands need not each wait for it. */
const SILENCE_MS = 5000;
const LONGEST_RETRY_DELAY_MS = 1000;
const KEEP_ALIVE_MS = 10_000;

/** A command fails at once while the server is away, instead of waiting for it, and the client keeps reconnecting. */
export async function createRedisClient(url: string): Promise<Redis> {
  const { Redis: Client } = await import('ioredis');
  return new Client(url, {
    lazyConnect: true,
    enableOfflineQueue: false,
    autoResubscribe: false,
    autoResendUnfulfilledCommands: false,
    maxRetriesPerRequest: 0,
    connectTimeout: ANSWER_TIMEOUT_MS,
    commandTimeout: ANSWER_TIMEOUT_MS,
    socketTimeout: SILENCE_MS,
    keepAlive: KEEP_ALIVE_MS,
    retryStrategy: (attempts) => Math.min(attempts * 100, LONGEST_RETRY_DELAY_MS),
  });
}

/** The connection to Redis or Valkey, where one is configured. Nothing that it holds has to survive. */
@Injectable()
export class RedisService implements OnModuleInit, OnApplicationShutdown {
  /** Null on a site with one API process. */
  client: Redis | null = null;
  private readonly logger = new Logger(RedisService.name);
  private readonly messageHandlers = new Map<string, (message: never) => void>();
  private readonly gapHandlers: (() => void)[] = [];
  private listener: Redis | null = null;
  private isListening = false;
  private hasReportedLoss = false;

  constructor(private readonly config: Config) {}

  get isConfigured(): boolean {
    return this.config.redisUrl !== null;
  }

  get isUp(): boolean {
    return this.isListening && this.client?.status === 'ready';
  }

  async onModuleInit(): Promise<void> {
    if (!this.config.redisUrl) return;
    const client = (this.client = await createRedisClient(this.config.redisUrl));
    const listener = (this.listener = client.duplicate());
    let subscribing: Promise<void> | undefined;
    listener
      .on('ready', () => void (subscribing = this.listen(listener)))
      .on('close', () => (this.isListening = false))
      .on('message', (channel, text) => this.messageHandlers.get(channel)?.(JSON.parse(text) as never));
    for (const connection of [client, listener])
      connection.on('error', (error) => this.reportLoss(error)).on('close', () => this.tellOfGap());
    // The site starts without it, and takes it up when it comes.
    await Promise.allSettled([client.connect(), listener.connect()]);
    await subscribing;
  }

  onApplicationShutdown(): void {
    this.client?.disconnect();
    this.listener?.disconnect();
  }

  /** The name of a key or a channel. Channels ignore the database number, which would let two sites hear each other. */
  nameOf(name: string): string {
    return `mirqat:${new URL(this.config.redisUrl ?? 'redis://none').pathname.slice(1) || 0}:${name}`;
  }

  /** Call from a constructor. */
  subscribe(channel: string, handler: (message: never) => void): void {
    this.messageHandlers.set(this.nameOf(channel), handler);
  }

  /** The handler runs whenever messages may have been lost, in either direction. */
  onGap(handler: () => void): void {
    this.gapHandlers.push(handler);
  }

  /** Gives how many processes heard it. */
  publish(channel: string, message: unknown): Promise<number> {
    return this.ask((client) => client.publish(this.nameOf(channel), JSON.stringify(message)));
  }

  async ask<Answer>(command: (client: Redis) => Promise<Answer>): Promise<Answer> {
    try {
      if (!this.client || !this.isUp) throw new Error('not connected');
      return await command(this.client);
    } catch (error) {
      throw new Outage('redis', error);
    }
  }

  private async listen(listener: Redis): Promise<void> {
    try {
      await listener.subscribe(...this.messageHandlers.keys());
    } catch (error) {
      this.reportLoss(error);
      listener.disconnect(true);
      return;
    }
    this.isListening = true;
    this.hasReportedLoss = false;
    this.tellOfGap();
  }

  private tellOfGap(): void {
    for (const handler of this.gapHandlers) handler();
  }

  /** Only its message: the error itself carries the command, which may be the one that gave the password. */
  private reportLoss(error: unknown): void {
    if (!this.hasReportedLoss) this.logger.error(`Cannot reach Redis: ${describeFault(error)}`);
    this.hasReportedLoss = true;
  }
}
