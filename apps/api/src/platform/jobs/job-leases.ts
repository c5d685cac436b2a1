import { sql } from 'kysely';
import type PgBoss from 'pg-boss';
import { SECOND_MS } from '../clock.service';
import type { DatabaseService } from '../database/database.service';

const RENEW_EVERY_MS = 15 * SECOND_MS;
// The database's clock is the one that all workers share.
const NOW = sql<Date>`now()`;
const LEASE_AGO = sql<Date>`now() - INTERVAL '60 seconds'`;

/**
 * pg-boss leaves a dead worker's job until its time limit, which may be hours, and has no way to extend a short one. So
 * each worker keeps renewing a lease on the jobs that it runs, and has pg-boss retry any job whose lease has run out.
 */
export class JobLeases {
  private readonly held = new Set<string>();
  private timer: NodeJS.Timeout | undefined;
  private round: Promise<void> | undefined;

  constructor(
    private readonly database: DatabaseService,
    private readonly boss: PgBoss,
  ) {}

  start(): void {
    const beginRound = (): void => {
      // A missed round is made good by the next.
      this.round ??= this.renewAndReclaim()
        .catch(() => undefined)
        .finally(() => (this.round = undefined));
    };
    beginRound();
    this.timer = setInterval(beginRound, RENEW_EVERY_MS);
  }

  async stop(): Promise<void> {
    clearInterval(this.timer);
    await this.round;
  }

  hold(jobId: string, work: () => Promise<void>): Promise<void> {
    this.held.add(jobId);
    return work().finally(() => this.held.delete(jobId));
  }

  async renewAndReclaim(): Promise<void> {
    await this.renew();
    await this.database.transaction(() => this.reclaim());
  }

  private async renew(): Promise<void> {
    if (this.held.size === 0) return;
    await this.database.kysely
      .insertInto('jobLeases')
      .values([...this.held].map((jobId) => ({ jobId, renewedAt: NOW })))
      .onConflict((conflict) => conflict.column('jobId').doUpdateSet({ renewedAt: NOW }))
      .execute();
  }

  private async reclaim(): Promise<void> {
    const { kysely } = this.database;
    const abandoned = await kysely
      .selectFrom('pgboss.job as job')
      .leftJoin('jobLeases', 'jobLeases.jobId', 'job.id')
      .select(['job.id', 'job.name'])
      .where('job.state', '=', 'active')
      .where((eb) => eb(eb.fn<Date>('greatest', ['job.startedOn', 'jobLeases.renewedAt']), '<', LEASE_AGO))
      .forUpdate('job')
      .skipLocked()
      .execute();
    for (const { id, name } of abandoned)
      await this.boss.fail(name, id, { message: 'Its worker stopped while running it' });
    await kysely.deleteFrom('jobLeases').where('renewedAt', '<', LEASE_AGO).execute();
  }
}
