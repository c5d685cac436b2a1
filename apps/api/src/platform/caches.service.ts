import { Injectable } from '@nestjs/common';
import { DataSource, type QueryRunner } from 'typeorm';
import { Config } from './config';
import { DatabaseService } from './database/database.service';
import { RedisService } from './redis/redis.service';

const CHANNEL = 'forget';
/** Bounds how stale a process can be when it misses the word to forget, or has no Redis to hear it through. */
const KEEP_MS = 2000;

interface Entry {
  value: Promise<unknown>;
  until: number;
}

/** Keeps in memory what nearly every request reads, until any process changes it. */
@Injectable()
export class CachesService {
  private readonly entries = new Map<string, Entry>();
  private readonly changedBy = new WeakMap<QueryRunner, string[]>();

  constructor(
    dataSource: DataSource,
    private readonly database: DatabaseService,
    private readonly redis: RedisService,
    private readonly config: Config,
  ) {
    redis.subscribe(CHANNEL, (name: string) => this.entries.delete(name));
    redis.onGap(() => this.entries.clear());
    dataSource.subscribers.push({
      afterTransactionCommit: async ({ queryRunner }) => {
        for (const name of this.changedBy.get(queryRunner) ?? []) await this.forgetEverywhere(name);
      },
    });
  }

  /** A transaction always reads the database: it must see its own writes, and money must not move on old facts. */
  read<Value>(name: string, load: () => Promise<Value>): Promise<Value> {
    if (!this.config.caches || this.database.tx.queryRunner) return load();
    const kept = this.entries.get(name);
    if (kept && kept.until > performance.now()) return kept.value as Promise<Value>;
    const value = load();
    this.entries.set(name, { value, until: performance.now() + KEEP_MS });
    value.catch(() => this.entries.delete(name));
    return value;
  }

  /** Takes effect when the caller's transaction commits; any sooner, and the old value would be read and kept again. */
  async forget(name: string): Promise<void> {
    const { queryRunner } = this.database.tx;
    if (queryRunner) this.changedBy.set(queryRunner, [...(this.changedBy.get(queryRunner) ?? []), name]);
    else await this.forgetEverywhere(name);
  }

  private async forgetEverywhere(name: string): Promise<void> {
    this.entries.delete(name);
    if (this.redis.isUp) await this.redis.publish(CHANNEL, name).catch(() => undefined);
  }
}
