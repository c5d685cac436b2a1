import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable, Logger, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { isUUID } from 'class-validator';
import type { QueryResult } from 'pg';
import PgBoss from 'pg-boss';
import { DAY_MS, MINUTE_MS, SECOND_MS } from '../clock.service';
import { DatabaseService } from '../database/database.service';
import { paginate } from '../database/lists';
import { describeFault, isDiskFull, Outage, outageBehind } from '../errors/outage';
import type { Page, PageQuery } from '../http/paging';
import { JobLeases } from './job-leases';
import { failedJobs, readBacklog, type Backlog } from './job-queries';
import { MetricsService } from '../operations/metrics.service';

/** Names a queue and the payload that it carries. */
export class JobType<Payload extends object = object> {
  declare readonly payload: Payload;

  constructor(
    readonly name: string,
    /** A cron expression, for a job that starts by itself. */
    readonly schedule?: string,
    /** How long it may run before it is taken to have hung, and started again. */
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
/** Between tries at a service that is away. The job's whole queue waits with it. */
const OUTAGE_PAUSE_MS = 2 * SECOND_MS;
const LONGEST_ERROR = 500;

/** Side effects. A job is stored in the transaction that causes it, and may run twice, so it must be safe to. */
@Injectable()
export class JobsService implements OnApplicationBootstrap, OnModuleDestroy {
  readonly leases: JobLeases;
  private readonly logger = new Logger(JobsService.name);
  private readonly workers: Worker[] = [];
  private readonly sender: PgBoss;
  private readonly stopping = new AbortController();
  private consumer: PgBoss | undefined;
  private hasStopped = false;

  constructor(
    private readonly database: DatabaseService,
    private readonly metrics: MetricsService,
  ) {
    this.sender = this.connect({ supervise: false, schedule: false }, (sql, values) =>
      database.driverQuery(sql, values),
    );
    this.leases = new JobLeases(database, this.sender);
  }

  /** Call from `onModuleInit`. A long job gives up when `stopping` aborts, and runs again after the restart. */
  handle<Payload extends object>(
    type: JobType<Payload>,
    run: (payload: Payload, stopping: AbortSignal) => Promise<void>,
  ): void {
    this.workers.push({ type, run });
  }

  /** A job whose payload says that it `canWait` lets the others of its type go first. */
  async enqueue<Payload extends object>(type: JobType<Payload>, payload: Payload, notBefore?: Date): Promise<void> {
    await this.sender.send(type.name, payload, {
      ...RETRIES,
      priority: 'canWait' in payload && payload.canWait ? -1 : 0,
      expireInSeconds: type.timeLimitMs / SECOND_MS,
      ...(notBefore && { startAfter: notBefore }),
    });
  }

  /** Whether a job of this type waits or runs, on any worker. */
  async isUnderWay({ name }: JobType): Promise<boolean> {
    return (await this.sender.getQueueSize(name, { before: 'completed' })) > 0;
  }

  backlog(): Promise<Backlog> {
    return readBacklog(this.database.kysely);
  }

  /** Jobs that have used up their attempts, newest first. */
  async listFailed(paging: PageQuery): Promise<Page<FailedJob>> {
    const jobs = failedJobs(this.database.kysely, this.names)
      .select(['id', 'name', 'retryCount', 'output', (eb) => eb.ref('completedOn').$notNull().as('failedAt')])
      .orderBy('completedOn', 'desc')
      .orderBy('id');
    return (await paginate(jobs, paging)).map(({ retryCount, output, ...job }) => {
      const thrown = output?.value;
      const error = output?.message ?? (typeof thrown === 'string' ? thrown : thrown?.message);
      return { ...job, attempts: retryCount + 1, error: error?.slice(0, LONGEST_ERROR) ?? null };
    });
  }

  /** Replaces a failed job with a fresh one, and gives its name; null if there is none. Call it in a transaction. */
  async retry(id: string): Promise<string | null> {
    if (!isUUID(id)) return null;
    const job = await failedJobs(this.database.kysely, this.names)
      .select(['name', 'data'])
      .where('id', '=', id)
      .forUpdate()
      .executeTakeFirst();
    const worker = this.workers.find(({ type }) => type.name === job?.name);
    if (!job || !worker) return null;
    await this.sender.deleteJob(job.name, id);
    await this.enqueue(worker.type, job.data ?? {});
    return job.name;
  }

  async onApplicationBootstrap(): Promise<void> {
    await this.sender.start();
    await this.database.transaction(async () => {
      // Replicas that make queues at the same moment would deadlock.
      await this.database.lock('job queues');
      for (const { type } of this.workers) await this.sender.createQueue(type.name);
    });
  }

  /** Separate from start-up, so that an operator's command can enqueue jobs without running any. */
  async startWorking(): Promise<void> {
    const options = { archiveFailedAfterSeconds: KEEP_FAILED_SECONDS };
    const consumer = await this.connect(options, (sql, values) => this.queryWhenBack(sql, values)).start();
    this.consumer = consumer;
    this.leases.start();
    for (const worker of this.workers) {
      const { name, schedule } = worker.type;
      const workerId: string = await consumer.work(name, async (jobs) => {
        // Look for the next at once: a worker otherwise takes one job every two seconds, however many are waiting.
        setImmediate(() => consumer.notifyWorker(workerId));
        for (const job of jobs) await this.leases.hold(job.id, () => this.run(worker, job));
      });
      if (schedule) await consumer.schedule(name, schedule);
    }
  }

  async onModuleDestroy(): Promise<void> {
    this.stopping.abort();
    await this.consumer?.stop({ timeout: STOP_TIMEOUT_MS });
    await this.leases.stop();
    await this.sender.stop({ graceful: false });
    this.hasStopped = true;
  }

  private get names(): string[] {
    return this.workers.map(({ type }) => type.name);
  }

  private async run({ type, run }: Worker, { id: jobId, name: job, data }: PgBoss.Job<unknown>): Promise<void> {
    try {
      await run(data as never, this.stopping.signal);
      this.metrics.jobs.inc({ job, outcome: 'done' });
    } catch (error) {
      // An outage uses up no attempt, however long it lasts. A scheduled job comes round again by itself.
      const isPostponed = (error instanceof Outage || isDiskFull(error)) && !type.schedule;
      this.metrics.jobs.inc({ job, outcome: isPostponed ? 'postponed' : 'failed' });
      if (isPostponed) {
        this.logger.warn({ job, jobId }, describeFault(error));
        await sleep(OUTAGE_PAUSE_MS);
        return this.enqueue(type, data as object);
      }
      if (!this.stopping.signal.aborted) this.logger.error({ err: error, job, jobId }, 'Job failed');
      throw error;
    }
  }

  /** pg-boss does not wait when it records a job's end: a failure there would strand the job and crash the process. */
  private async queryWhenBack(sql: string, values: unknown[]): Promise<QueryResult> {
    while (!this.hasStopped) {
      try {
        return await this.database.driverQuery(sql, values);
      } catch (error) {
        if (!outageBehind(error)) throw error;
        await sleep(OUTAGE_PAUSE_MS);
      }
    }
    return new Promise(() => undefined);
  }

  private connect(options: PgBoss.ConstructorOptions, query: PgBoss.Db['executeSql']): PgBoss {
    const boss = new PgBoss({
      ...options,
      db: {
        // pg-boss does not wait for its own scheduler when it stops, and a late query's failure would go unhandled.
        executeSql: (sql, values) => (this.hasStopped ? new Promise(() => undefined) : query(sql, values)),
      },
    });
    return boss.on('error', (error) => {
      this.logger.error({ err: error }, 'Job queue error');
    });
  }
}
