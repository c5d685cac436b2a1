import { DefaultNamingStrategy, type Table } from 'typeorm';

export const snakeCase = (name: string): string => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

export const camelCase = (name: string): string =>
  name.replace(/_([a-z])/g, (_match, letter: string) => letter.toUpperCase());

function nameOf(table: Table | string, columns: string[], suffix: string): string {
  return [tableName(table), ...columns, suffix].join('_');
}

function tableName(table: Table | string): string {
  return (typeof table === 'string' ? table : table.name).replace(/^.*\./, '');
}

/** Snake-case columns, and constraint names that can be read in an error or a query plan. */
export class ReadableNames extends DefaultNamingStrategy {
  override columnName(property: string, customName: string | undefined): string {
    return customName ?? snakeCase(property);
  }

  override primaryKeyName(table: Table | string): string {
    return nameOf(table, [], 'pkey');
  }

  override uniqueConstraintName(table: Table | string, columns: string[]): string {
    return nameOf(table, columns, 'key');
  }

  override foreignKeyName(table: Table | string, columns: string[]): string {
    return nameOf(table, columns, 'fkey');
  }

  override indexName(table: Table | string, columns: string[]): string {
    return nameOf(table, columns, 'idx');
  }

  // TypeORM compares checks by name alone, so the name keeps a hash: changing the rule then shows as drift.
  override checkConstraintName(table: Table | string, expression: string): string {
    const column = /[a-z_]{2,}/.exec(expression)?.[0] ?? 'row';
    return nameOf(table, [column], super.checkConstraintName(table, expression).slice(-6));
  }
}
