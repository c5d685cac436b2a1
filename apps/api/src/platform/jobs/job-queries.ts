// What pg-boss's API cannot tell is read from its table. Only pg-boss writes to it.
import { sql } from 'kysely';
import type PgBoss from 'pg-boss';
import { orZero } from '../database/expressions';
import type { Queries, Select } from '../database/tables';

declare module '../database/tables' {
  interface Tables {
    'pgboss.job': {
      id: string;
      name: string;
      state: PgBoss.JobWithMetadata['state'];
      data: object | null;
      output: { message?: string; value?: string | { message?: string } } | null;
      retryCount: number;
      startAfter: Date;
      startedOn: Date | null;
      completedOn: Date | null;
    };
  }
}

export interface Backlog {
  due: number;
  running: number;
  failed: number;
  /** How long the oldest job that is due has waited. */
  oldestSeconds: number;
}

export function readBacklog(kysely: Queries): Promise<Backlog> {
  return kysely
    .selectFrom('pgboss.job')
    .select((eb) => {
      const isDue = eb('state', 'in', ['created', 'retry']);
      const oldest = eb.fn.min('startAfter').filterWhere(isDue);
      return [
        eb.fn.countAll<number>().filterWhere(isDue).as('due'),
        eb.fn.countAll<number>().filterWhere('state', '=', 'active').as('running'),
        eb.fn.countAll<number>().filterWhere('state', '=', 'failed').as('failed'),
        orZero(sql<number | null>`extract(EPOCH FROM now() - ${oldest})::int`).as('oldestSeconds'),
      ];
    })
    .where('state', 'in', ['created', 'retry', 'active', 'failed'])
    .where('startAfter', '<=', sql<Date>`now()`)
    .executeTakeFirstOrThrow();
}

/** Jobs of these types that have used up their attempts. */
export function failedJobs(kysely: Queries, names: string[]): Select<'pgboss.job'> {
  return kysely.selectFrom('pgboss.job').where('state', '=', 'failed').where('name', 'in', names);
}
