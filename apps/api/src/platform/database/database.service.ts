import { createHash } from 'node:crypto';
import { TransactionHost } from '@nestjs-cls/transactional';
import type { TransactionalAdapterTypeOrm } from '@nestjs-cls/transactional-adapter-typeorm';
import { Injectable } from '@nestjs/common';
import type { Pool, QueryResult } from 'pg';
import {
  Any,
  DataSource,
  type EntityManager,
  type EntityTarget,
  type FindOptionsRelations,
  type FindOptionsWhere,
  type ObjectLiteral,
  type QueryDeepPartialEntity,
} from 'typeorm';
import { Page } from '../http/paging';
import { createKysely, types } from './kysely';
import type { PreparedQuery } from './prepared-query';
import type { Queries } from './tables';

const COPIES_IN_A_STATEMENT = 200;

export { Transactional } from '@nestjs-cls/transactional';

export function poolOf(dataSource: DataSource): Pool {
  return (dataSource.driver as unknown as { master: Pool }).master;
}

/** Each connection keeps the plan of each, so a statement that is built from filters must not add them without end. */
const MOST_PREPARED = 300;

/** PostgreSQL 18 tells a RESTRICT key's violation apart from others. */
const FOREIGN_KEY_VIOLATIONS: unknown[] = ['23503', '23001'];

/** The only door to the database. Every query joins the transaction that a `@Transactional()` caller opened. */
@Injectable()
export class DatabaseService {
  private readonly statementNames = new Map<string, string>();
  private readonly builder = createKysely(async (statement) => (await this.connection()).query(statement));

  constructor(
    private readonly host: TransactionHost<TransactionalAdapterTypeOrm>,
    private readonly dataSource: DataSource,
  ) {}

  /** TypeORM, for reading and writing a record as its entity. */
  get tx(): EntityManager {
    return this.host.tx;
  }

  /** Kysely, for every other query: lists, totals, joins and changes to many rows. */
  get kysely(): Queries {
    return this.builder;
  }

  /** Runs a query that was made with `prepareQuery`. A rare one is planned each time, and uses none of the kept plans. */
  async run<Values, Row>(query: PreparedQuery<Values, Row>, values: Values, { isRare = false } = {}): Promise<Row[]> {
    const { text, values: parameters } = query.statement(this.builder, values);
    const name = isRare ? undefined : this.nameOf(text);
    const connection = await this.connection();
    return query.read(await connection.query({ name, text, values: parameters, types, rowMode: 'array' }));
  }

  /** The entities that a query found by id, in the same order. One that was deleted meanwhile is left out. */
  async load<Entity extends { id: number }>(
    entity: EntityTarget<Entity>,
    found: { id: number }[],
    relations?: FindOptionsRelations<Entity>,
  ): Promise<Entity[]> {
    if (found.length === 0) return [];
    const where = { id: Any(found.map(({ id }) => id)) } as FindOptionsWhere<Entity>;
    const byId = new Map((await this.tx.find(entity, { where, relations })).map((record) => [record.id, record]));
    return found.flatMap(({ id }) => byId.get(id) ?? []);
  }

  /** `load` for a page of ids. */
  async loadPage<Entity extends { id: number }>(
    entity: EntityTarget<Entity>,
    { items, total }: Page<{ id: number }>,
    relations?: FindOptionsRelations<Entity>,
  ): Promise<Page<Entity>> {
    return new Page(await this.load(entity, items, relations), total);
  }

  /** `@Transactional()` for code that is not a method of a service. */
  transaction<Result>(work: () => Promise<Result>): Promise<Result> {
    return this.host.withTransaction(work);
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

  /** Inserts the rows again, changed and with new ids. The answer leads from each row's id to its copy's. */
  async copy<Entity extends { id: number }, Original extends { id: number }>(
    entity: EntityTarget<Entity>,
    rows: Original[],
    changesOf: (row: Original) => Partial<Entity>,
  ): Promise<Map<number, number>> {
    const ids = new Map<number, number>();
    for (let from = 0; from < rows.length; from += COPIES_IN_A_STATEMENT) {
      const batch = rows.slice(from, from + COPIES_IN_A_STATEMENT);
      const copies = batch.map((row) => ({ ...row, ...changesOf(row), id: undefined }));
      const { identifiers } = await this.tx.insert<ObjectLiteral>(entity, copies);
      batch.forEach(({ id }, index) => ids.set(id, Number(identifiers[index]?.id)));
    }
    return ids;
  }

  /** Runs deletions inside a transaction. If a foreign key refuses one, they are all undone and it gives false. */
  async deleteUnlessReferred(deletions: () => Promise<void>): Promise<boolean> {
    await this.driverQuery('SAVEPOINT deletions');
    try {
      await deletions();
      return true;
    } catch (error) {
      if (!FOREIGN_KEY_VIOLATIONS.includes((error as { code?: unknown }).code)) throw error;
      await this.driverQuery('ROLLBACK TO SAVEPOINT deletions');
      return false;
    }
  }

  /** Makes concurrent transactions that name the same thing take turns. */
  async lock(name: string): Promise<void> {
    await this.preparedDriverQuery('SELECT pg_advisory_xact_lock(hashtextextended($1, 0))', [name]);
  }

  /** Holds the same name as `lock`, together with others who share it. `lock` waits for them all, and they for it. */
  async shareLock(name: string): Promise<void> {
    await this.preparedDriverQuery('SELECT pg_advisory_xact_lock_shared(hashtextextended($1, 0))', [name]);
  }

  /** Rejects when the database cannot be reached. */
  async ping(): Promise<void> {
    await this.builder.selectNoFrom((eb) => eb.lit(1).as('one')).execute();
  }

  /** `driverQuery` for a library whose few statements are busy, so that each connection plans them once. */
  async preparedDriverQuery(sql: string, values?: unknown[]): Promise<QueryResult> {
    return (await this.connection()).query({ name: this.nameOf(sql), text: sql, values });
  }

  /** For libraries that write their own SQL, and expect the driver's interface. */
  async driverQuery(sql: string, values?: unknown[]): Promise<QueryResult> {
    return (await this.connection()).query(sql, values);
  }

  private connection(): Pick<Pool, 'query'> | Promise<Pick<Pool, 'query'>> {
    const { queryRunner } = this.tx;
    return queryRunner ? (queryRunner.connect() as Promise<Pick<Pool, 'query'>>) : poolOf(this.dataSource);
  }

  /** Made from the text, so that processes which share a pooler's connections agree on it. */
  private nameOf(sql: string): string | undefined {
    let name = this.statementNames.get(sql);
    if (name === undefined && this.statementNames.size < MOST_PREPARED) {
      name = createHash('sha256').update(sql).digest('base64url');
      this.statementNames.set(sql, name);
    }
    return name;
  }
}
