import { Injectable } from '@nestjs/common';
import { DatabaseService, snakeCase, Transactional, type Select, type TableName } from '../../platform';
import type { PersonalTable } from './personal-records';

/** The rows of one table that belong to a person. All of it is written by us, never by a user. */
export interface PersonalRecords {
  /** The foreign key to `users`, as `table.column`. */
  key: `${string}.${string}`;
  /** Finds the rows where they do not point at the person themselves, with the person's id as `$1`. */
  where?: string;
  /** The list's name in the copy, where the table's would mislead. */
  name?: string;
  /** The select list of the person's copy. Null for secrets and for what is about someone else. */
  exported: string | null;
  /** What deleting the account does to the rows. A function runs in the deleting transaction. */
  erase: 'delete' | 'keep' | ((userId: number) => Promise<unknown>);
}

/** For a select list: an amount as people write it. */
export const exportedMoney = (...columns: string[]): string =>
  columns.map((column) => `${column} / 100.0::float8 AS ${column}`).join(', ');

/** Each module that holds personal data registers it here. A test fails on a table or column that none accounts for. */
@Injectable()
export class PersonalDataService {
  private readonly registered: (PersonalTable | PersonalRecords)[] = [];

  constructor(private readonly database: DatabaseService) {}

  register(...records: (PersonalTable | PersonalRecords)[]): void {
    this.registered.push(...records);
  }

  get keys(): string[] {
    return this.registered.map(({ key }) => key);
  }

  /** The lists of a person's copy. */
  queriesFor(userId: number): { name: string; query: Select<TableName> }[] {
    return this.registered.flatMap((records) => {
      const query = 'select' in records ? records.select(this.database.kysely, userId) : null;
      return query ? { name: records.name ?? '', query } : [];
    });
  }

  get queries(): { name: string; sql: string }[] {
    return this.registered.flatMap((records) =>
      'select' in records || records.exported === null
        ? []
        : { name: records.name ?? tableOf(records.key), sql: `SELECT ${records.exported} ${rowsOf(records)}` },
    );
  }

  /** Rows by table, with the database's own names for both. */
  @Transactional()
  async export(userId: number): Promise<Record<string, unknown[]>> {
    const tables: Record<string, unknown[]> = {};
    for (const { name, sql } of this.queries)
      tables[name] = [...(tables[name] ?? []), ...(await this.database.rows(sql, [userId]))];
    for (const { name, query } of this.queriesFor(userId))
      tables[name] = [...(tables[name] ?? []), ...(await query.execute()).map(withSnakeCaseKeys)];
    return tables;
  }

  @Transactional()
  async erase(userId: number): Promise<void> {
    for (const records of this.registered) {
      if ('select' in records) await records.remove(this.database.kysely, userId);
      else if (records.erase === 'delete') await this.database.rows(`DELETE ${rowsOf(records)}`, [userId]);
      else if (records.erase !== 'keep') await records.erase(userId);
    }
  }
}

function withSnakeCaseKeys(row: object): object {
  return Object.fromEntries(Object.entries(row).map(([name, value]) => [snakeCase(name), value]));
}

function rowsOf({ key, where = `${key} = $1` }: PersonalRecords): string {
  return `FROM ${tableOf(key)} WHERE ${where}`;
}

function tableOf(key: string): string {
  return key.slice(0, key.indexOf('.'));
}
