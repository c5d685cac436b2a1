import { Injectable } from '@nestjs/common';
import { Database, Transactional } from '../../platform';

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
export class PersonalData {
  private readonly registered: PersonalRecords[] = [];

  constructor(private readonly database: Database) {}

  register(...records: PersonalRecords[]): void {
    this.registered.push(...records);
  }

  get keys(): string[] {
    return this.registered.map(({ key }) => key);
  }

  /** What makes a person's copy, given their id. */
  get queries(): { name: string; sql: string }[] {
    return this.registered.flatMap((records) =>
      records.exported === null
        ? []
        : { name: records.name ?? tableOf(records.key), sql: `SELECT ${records.exported} ${rowsOf(records)}` },
    );
  }

  /** Rows by table. */
  @Transactional()
  async export(userId: number): Promise<Record<string, unknown[]>> {
    const tables: Record<string, unknown[]> = {};
    for (const { name, sql } of this.queries)
      tables[name] = [...(tables[name] ?? []), ...(await this.database.rows(sql, [userId]))];
    return tables;
  }

  @Transactional()
  async erase(userId: number): Promise<void> {
    for (const records of this.registered) {
      if (records.erase === 'delete') await this.database.rows(`DELETE ${rowsOf(records)}`, [userId]);
      else if (records.erase !== 'keep') await records.erase(userId);
    }
  }
}

function rowsOf({ key, where = `${key} = $1` }: PersonalRecords): string {
  return `FROM ${tableOf(key)} WHERE ${where}`;
}

function tableOf(key: string): string {
  return key.slice(0, key.indexOf('.'));
}
