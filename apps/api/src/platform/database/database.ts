import { TransactionHost } from '@nestjs-cls/transactional';
import type { TransactionalAdapterTypeOrm } from '@nestjs-cls/transactional-adapter-typeorm';
import { Injectable } from '@nestjs/common';
import type { Pool, QueryResult } from 'pg';
import {
  DataSource,
  type EntityManager,
  type EntityTarget,
  type ObjectLiteral,
  type QueryDeepPartialEntity,
} from 'typeorm';

export { Transactional } from '@nestjs-cls/transactional';

export function poolOf(dataSource: DataSource): Pool {
  return (dataSource.driver as unknown as { master: Pool }).master;
}

/** The only door to the database. Every query joins the transaction that a `@Transactional()` caller opened. */
@Injectable()
export class Database {
  constructor(
    private readonly host: TransactionHost<TransactionalAdapterTypeOrm>,
    private readonly dataSource: DataSource,
  ) {}

  get tx(): EntityManager {
    return this.host.tx;
  }

  /** `@Transactional()` for code that is not a method of a service. */
  transaction<Result>(work: () => Promise<Result>): Promise<Result> {
    return this.host.withTransaction(work);
  }

  /** Raw SQL with `$1` parameters. */
  async rows<Row>(sql: string, values: unknown[] = []): Promise<Row[]> {
    return (await this.driverQuery(sql, values)).rows as Row[];
  }

  /** Raw SQL that always gives one row, such as an aggregate. */
  async row<Row>(sql: string, values: unknown[] = []): Promise<Row> {
    const [row] = await this.rows<Row>(sql, values);
    if (row === undefined) throw new Error(`Expected a row from: ${sql}`);
    return row;
  }

  /**
   * Inserts a row and gives its id, or null if a unique key already has one. Catching the violation instead would
   * leave the transaction aborted.
   */
  async insertUnlessTaken<Entity extends ObjectLiteral>(
    entity: EntityTarget<Entity>,
    values: QueryDeepPartialEntity<Entity>,
  ): Promise<number | null> {
    const result = await this.tx
      .createQueryBuilder()
      .insert()
      .into(entity)
      .values(values)
      .orIgnore()
      .returning('id')
      .updateEntity(false)
      .execute();
    return (result.raw as { id: number }[])[0]?.id ?? null;
  }

  /** Makes concurrent transactions that name the same thing take turns. */
  async lock(name: string): Promise<void> {
    await this.rows('SELECT pg_advisory_xact_lock(hashtextextended($1, 0))', [name]);
  }

  /** For libraries that expect the driver's own interface. */
  async driverQuery(sql: string, values?: unknown[]): Promise<QueryResult> {
    const { queryRunner } = this.tx;
    const connection = queryRunner ? ((await queryRunner.connect()) as Pick<Pool, 'query'>) : poolOf(this.dataSource);
    return connection.query(sql, values);
  }
}
