import { Injectable } from '@nestjs/common';
import { DatabaseService, snakeCase, Transactional, type Select, type TableName } from '../../platform';
import type { PersonalRecords } from './personal-records';

/** Each module that holds personal data registers it here. A test fails on a table or column that none accounts for. */
@Injectable()
export class PersonalDataService {
  private readonly registered: PersonalRecords[] = [];

  constructor(private readonly database: DatabaseService) {}

  register(...records: PersonalRecords[]): void {
    this.registered.push(...records);
  }

  get keys(): string[] {
    return this.registered.map(({ key }) => key);
  }

  /** The lists of a person's copy. */
  queriesFor(userId: number): { name: string; query: Select<TableName> }[] {
    return this.registered.flatMap(({ name, select }) => {
      const query = select(this.database.kysely, userId);
      return query ? { name, query } : [];
    });
  }

  /** Rows by table, with the database's own names for tables and columns. */
  @Transactional()
  async export(userId: number): Promise<Record<string, unknown[]>> {
    const tables: Record<string, unknown[]> = {};
    for (const { name, query } of this.queriesFor(userId))
      tables[name] = [...(tables[name] ?? []), ...(await query.execute()).map(withSnakeCaseKeys)];
    return tables;
  }

  @Transactional()
  async erase(userId: number): Promise<void> {
    for (const { erase } of this.registered) await erase(this.database.kysely, userId);
  }
}

function withSnakeCaseKeys(row: object): object {
  return Object.fromEntries(Object.entries(row).map(([name, value]) => [snakeCase(name), value]));
}
