import type { ColumnType, ExpressionBuilder, QueryCreator, Selectable, SelectQueryBuilder } from 'kysely';

/** The driver would send an array of objects as a PostgreSQL array, so a jsonb column takes it as JSON text. */
type Written<Value> = NonNullable<Value> extends readonly object[] ? string : Value;

/** An entity's columns. A property that holds another entity is a relation, which the table does not have. */
type TableOf<Entity, AnyEntity> = {
  [Name in keyof Entity as NonNullable<Entity[Name]> extends AnyEntity ? never : Name]: ColumnType<
    Entity[Name],
    Written<Entity[Name]> | undefined,
    Written<Entity[Name]>
  >;
};

export type TablesOf<Entities extends Record<string, new () => object>> = {
  [Name in keyof Entities]: TableOf<Required<InstanceType<Entities[Name]>>, InstanceType<Entities[keyof Entities]>>;
};

/** Every table and its columns, in camel case. `src/schema.ts` fills it in from the entities. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface Tables {}

export type TableName = keyof Tables;

/** A table's row, with every column and no relation. */
export type Row<Name extends TableName> = Selectable<Tables[Name]>;

/** Kysely without its transactions, which only TypeORM may open. */
export type Queries = QueryCreator<Tables>;

/** What builds expressions over the named tables. */
export type ColumnsOf<Name extends TableName> = ExpressionBuilder<Tables, Name>;

/** A query over the named tables that gives rows of `Result`. */
export type Select<Name extends TableName, Result = object> = SelectQueryBuilder<Tables, Name, Result>;
