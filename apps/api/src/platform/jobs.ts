import { DEFAULT_PAGE_SIZE, MAX_PAGE_SIZE } from '@mirqat/domain';
import { Injectable, Logger, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { isUUID } from 'class-validator';
import PgBoss from 'pg-boss';
import { DAY_MS, MINUTE_MS, SECOND_MS } from './clock';
import { Database } from './database/database';
import { Page, type PageQuery } from './http/paging';

/** Names a queue and the payload that it carries. */
export class JobType<Payload extends object = object> {
  declare readonly payload: Payload;

  constructor(
    readonly name: string,
    /** A cron expression, for a job that starts by itself. */
    readonly schedule?: string,
    /** How long it may run before it is taken for dead and started again. */
    readonly timeLimitMs = 15 * MINUTE_MS,
  ) {}
}

interface Worker {
  type: JobType;
  run: (payload: never, stopping: AbortSignal) => Promise<void>;
}

/** Without its payload, which may hold someone's address. */
export interface FailedJob {
  id: string;
  name: string;
  attempts: number;
  error: string | null;
  failedAt: Date;
}

/** Long enough for an admin to notice. pg-boss would put a failed job away after twelve hours. */
const KEEP_FAILED_SECONDS = (30 * DAY_MS) / SECOND_MS;
const RETRIES = { retryLimit: 8, retryDelay: 5, retryBackoff: true };
const STOP_TIMEOUT_MS = 10_000;

/** Side effects. A job is stored in the transaction that causes it, and may run twice, so it must be safe to. */
@Injectable()
export class Jobs implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly logger = new Logger(Jobs.name);
  private readonly workers: Worker[] = [];
  private readonly sender: PgBoss;
  private readonly stopping = new AbortController();
  private consumer: PgBoss | undefined;
  private hasStopped = false;

  constructor(private readonly database: Database) {
    this.sender = this.connect({ supervise: false, schedule: false });
  }

  /** Call from `onModuleInit`. A long job gives up when `stopping` aborts, and runs again after the restart. */
  handle<Payload extends object>(
    type: JobType<Payload>,
    run: (payload: Payload, stopping: AbortSignal) => Promise<void>,
  ): void {
    this.workers.push({ type, run });
  }

  async enqueue<Payload extends object>(type: JobType<Payload>, payload: Payload, notBefore?: Date): Promise<void> {
    await this.sender.send(type.name, payload, {
      ...RETRIES,
      expireInSeconds: type.timeLimitMs / SECOND_MS,
      ...(notBefore && { startAfter: notBefore }),
    });
  }

  /** Jobs that have used up their attempts, newest first. */
  async listFailed({ page = 1, limit = DEFAULT_PAGE_SIZE }: PageQuery): Promise<Page<FailedJob>> {
    const size = Math.min(limit, MAX_PAGE_SIZE);
    const failed = `FROM pgboss.job WHERE state = 'failed' AND name = ANY($1)`;
    const jobs = await this.database.rows<FailedJob>(
      `SELECT id, name, retry_count + 1 AS attempts, completed_on AS "failedAt",
              left(coalesce(output ->> 'message', output -> 'value' ->> 'message', output ->> 'value'), 500) AS error
       ${failed} ORDER BY completed_on DESC, id LIMIT $2 OFFSET $3`,
      [this.names, size, (page - 1) * size],
    );
    const { total } = await this.database.row<{ total: number }>(`SELECT count(*) AS total ${failed}`, [this.names]);
    return new Page(jobs, total);
  }

  /** Replaces a failed job with a fresh one, and gives its name; null if there is none. Call it in a transaction. */
  async retry(id: string): Promise<string | null> {
    if (!isUUID(id)) return null;
    const [job] = await this.database.rows<{ name: string; data: object | null }>(
      `DELETE FROM pgboss.job WHERE state = 'failed' AND name = ANY($1) AND id = $2 RETURNING name, data`,
      [this.names, id],
    );
    const worker = this.workers.find(({ type }) => type.name === job?.name);
    if (!job || !worker) return null;
    await this.enqueue(worker.type, job.data ?? {});
    return job.name;
  }

  async onApplicationBootstrap(): Promise<void> {
    await this.sender.start();
    for (const { type } of this.workers) await this.sender.createQueue(type.name);
  }

  /** Separate from start-up, so that an operator's command can enqueue jobs without running any. */
  async startWorking(): Promise<void> {
    const consumer = await this.connect({ archiveFailedAfterSeconds: KEEP_FAILED_SECONDS }).start();
    this.consumer = consumer;
    for (const worker of this.workers) {
      const { name, schedule } = worker.type;
      const workerId: string = await consumer.work(name, async (jobs) => {
        // Look for the next at once: a worker otherwise takes one job every two seconds, however many are waiting.
        setImmediate(() => consumer.notifyWorker(workerId));
        for (const job of jobs) await this.run(worker, job);
      });
      if (schedule) await consumer.schedule(name, schedule);
    }
  }

  async onModuleDestroy(): Promise<void> {
    this.stopping.abort();
    await this.consumer?.stop({ timeout: STOP_TIMEOUT_MS });
    await this.sender.stop({ graceful: false });
    this.hasStopped = true;
  }

  private get names(): string[] {
    return this.workers.map(({ type }) => type.name);
  }

  private async run({ run }: Worker, job: PgBoss.Job<unknown>): Promise<void> {
    try {
      await run(job.data as never, this.stopping.signal);
    } catch (error) {
      if (!this.stopping.signal.aborted) this.logger.error({ err: error, job: job.name, jobId: job.id }, 'Job failed');
      throw error;
    }
  }

  private connect(options: PgBoss.ConstructorOptions): PgBoss {
    const boss = new PgBoss({
      ...options,
      db: {
        // pg-boss does not wait for its own scheduler when it stops, and a late query's failure would go unhandled.
        executeSql: (sql, values) =>
          this.hasStopped ? new Promise(() => undefined) : this.database.driverQuery(sql, values),
      },
    });
    return boss.on('error', (error) => {
      this.logger.error({ err: error }, 'Job queue error');
    });
  }
}
