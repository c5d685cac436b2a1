import type PgBoss from 'pg-boss';
import { SECOND_MS } from './clock.service';
import type { DatabaseService } from './database/database.service';

const RENEW_EVERY_MS = 15 * SECOND_MS;
const LEASE_SECONDS = 60;

/**
 * pg-boss leaves a dead worker's job until its time limit, which may be hours. So each worker keeps signing the jobs that
 * it runs, in their unused output, and puts back in the queue any that nobody signs.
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

  renewAndReclaim(): Promise<void> {
    return this.database.transaction(async () => {
      const active = await this.database.rows<{ id: string; name: string; isLapsed: boolean }>(
        `SELECT id, name, greatest(started_on, (output ->> 'signedAt')::timestamptz) < now() - make_interval(secs => $1) AS "isLapsed"
         FROM pgboss.job WHERE state = 'active' FOR UPDATE SKIP LOCKED`,
        [LEASE_SECONDS],
      );
      for (const { id, name, isLapsed } of active) {
        if (this.held.has(id)) await this.sign(name, id);
        else if (isLapsed) await this.boss.fail(name, id, { message: 'Its worker stopped while running it' });
      }
    });
  }

  private async sign(name: string, id: string): Promise<void> {
    await this.database.rows(
      `UPDATE pgboss.job SET output = jsonb_build_object('signedAt', now()) WHERE name = $1 AND id = $2`,
      [name, id],
    );
  }
}
