import { Injectable } from '@nestjs/common';
import { Database, Transactional } from '../../platform';

/** The rows of one table that belong to a person. All of it is written by us, never by a user. */
export interface PersonalRecords {
  /** The foreign key to `users`, as `table.column`. */
  key: `${string}.${string}`;
  /** The select list of the person's copy. Null for secrets and for what is about someone else. */
  exported: string | null;
  /** What deleting the account does to the rows. A function runs in the deleting transaction. */
  erase: 'delete' | 'keep' | ((userId: number) => Promise<unknown>);
}

/** Each module that holds personal data registers it here. A test fails on a foreign key to users that none covers. */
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

  /** Rows by table. */
  @Transactional()
  async export(userId: number): Promise<Record<string, unknown[]>> {
    const tables: Record<string, unknown[]> = {};
    for (const { key, exported } of this.registered) {
      if (exported === null) continue;
      const table = tableOf(key);
      const rows = await this.database.rows(`SELECT ${exported} FROM ${table} WHERE ${key} = $1`, [userId]);
      tables[table] = [...(tables[table] ?? []), ...rows];
    }
    return tables;
  }

  @Transactional()
  async erase(userId: number): Promise<void> {
    for (const { key, erase } of this.registered) {
      if (erase === 'delete') await this.database.rows(`DELETE FROM ${tableOf(key)} WHERE ${key} = $1`, [userId]);
      else if (erase !== 'keep') await erase(userId);
    }
  }
}

function tableOf(key: string): string {
  return key.slice(0, key.indexOf('.'));
}
