import { Injectable } from '@nestjs/common';
import { Router, type RequestHandler } from 'express';
import { DataSource } from 'typeorm';
import { Config } from '../config';
import { DatabaseService, poolOf } from '../database/database.service';
import { JobsService } from '../jobs/jobs.service';
import { RedisService } from '../redis/redis.service';
import { FileStorage } from '../storage/file-storage';
import { MetricsService } from './metrics.service';
import { withinTime } from './within-time';

const PROBE_TIMEOUT_MS = 3000;
const PATHS = ['/livez', '/readyz', '/metrics'];

const succeeds = (probe: Promise<unknown>): Promise<boolean> =>
  withinTime(probe, PROBE_TIMEOUT_MS).then(
    () => true,
    () => false,
  );

/** What an orchestrator and Prometheus ask a process. The paths are outside `/api`, so no app's host passes them on. */
@Injectable()
export class OperationsService {
  private readonly router = Router()
    .get('/livez', (_request, response) => void response.json({ status: 'ok' }))
    .get('/readyz', async (_request, response) => {
      // Only the database counts: without Redis or the store, a replica still serves most of the site.
      const isReady = await this.hasDatabase();
      response.status(isReady ? 200 : 503).json({ status: isReady ? 'ok' : 'no database' });
    })
    .get('/metrics', async (_request, response) => {
      const { registry } = this.metrics;
      response.set('Content-Type', registry.contentType).end(await registry.metrics());
    });

  /** Spares every other request the router. */
  readonly handler: RequestHandler = (request, response, next) =>
    PATHS.includes(request.path) ? this.router(request, response, next) : next();

  constructor(
    private readonly metrics: MetricsService,
    private readonly database: DatabaseService,
    { s3 }: Config,
    dataSource: DataSource,
    jobs: JobsService,
    redis: RedisService,
    storage: FileStorage,
  ) {
    metrics.gauge('dependency_up', 'Whether this process can reach a service', 'dependency', async () => ({
      database: Number(await this.hasDatabase()),
      ...(redis.isConfigured && { redis: Number(await succeeds(redis.ask((client) => client.ping()))) }),
      ...(s3 && { storage: Number(await succeeds(storage.list('none/')[Symbol.asyncIterator]().next())) }),
    }));
    metrics.gauge('database_connections', "This process's pool, and the queries that wait for it", 'state', () => {
      const { totalCount, idleCount, waitingCount } = poolOf(dataSource);
      return { busy: totalCount - idleCount, idle: idleCount, waiting: waitingCount };
    });
    metrics.gauge('job_queue', "The whole site's jobs, and the age of the oldest that is due", 'measure', async () => {
      const { oldestSeconds, ...counts } = await withinTime(jobs.backlog(), PROBE_TIMEOUT_MS);
      return { ...counts, oldest_seconds: oldestSeconds };
    });
  }

  private hasDatabase(): Promise<boolean> {
    return succeeds(this.database.ping());
  }
}
