import { Injectable, Logger, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import PgBoss from 'pg-boss';
import { MINUTE_MS, SECOND_MS } from './clock';
import { Database } from './database/database';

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

  async onApplicationBootstrap(): Promise<void> {
    await this.sender.start();
    for (const { type } of this.workers) await this.sender.createQueue(type.name);
  }

  /** Separate from start-up, so that an operator's command can enqueue jobs without running any. */
  async startWorking(): Promise<void> {
    const consumer = await this.connect({}).start();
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
