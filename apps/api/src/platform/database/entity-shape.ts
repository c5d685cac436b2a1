import type { DataSource, EntityMetadata, EntityTarget, ObjectLiteral } from 'typeorm';

/** For each to-one relation, `true` for all of its columns or the properties that are wanted. */
type Relations<Entity> = { [Name in keyof Entity]?: true | readonly (keyof NonNullable<Entity[Name]> & string)[] };

interface Part {
  alias: string;
  metadata: EntityMetadata;
  columns: EntityMetadata['columns'];
}

export interface CompiledShape<Result> {
  /** The list for SELECT. The entity goes by its alias, and each relation by its own name. */
  columns: string;
  joins: string;
  /** The whole statement, up to WHERE. */
  select: string;
  /** Reads a row, given as an array, that starts with those columns. */
  read: (row: unknown[]) => Result;
}

/**
 * An entity and some of its relations, for the busiest queries. TypeORM works out the SQL and the mapping again for
 * each query, which costs several times what running it does; a shape does so once.
 */
export class EntityShape<Entity extends ObjectLiteral, Result = Entity> {
  private readonly compiled = new WeakMap<DataSource, CompiledShape<Result>>();

  constructor(
    private readonly entity: EntityTarget<Entity>,
    private readonly alias: string,
    private readonly relations: Relations<Entity> = {},
  ) {}

  on(dataSource: DataSource): CompiledShape<Result> {
    const shape = this.compiled.get(dataSource) ?? this.compile(dataSource);
    this.compiled.set(dataSource, shape);
    return shape;
  }

  private compile(dataSource: DataSource): CompiledShape<Result> {
    const partOf = (alias: string, metadata: EntityMetadata, wanted: true | readonly string[]): Part => ({
      alias,
      metadata,
      columns: metadata.columns.filter(({ isSelect, isPrimary, propertyName }) =>
        wanted === true ? isSelect : isPrimary || wanted.includes(propertyName),
      ),
    });
    const own = partOf(this.alias, dataSource.getMetadata(this.entity), true);
    const joins: string[] = [];
    const related = Object.entries(this.relations as Record<string, true | string[]>).map(([name, wanted]) => {
      const relation = own.metadata.findRelationWithPropertyPath(name);
      const key = relation?.joinColumns[0];
      if (!key) throw new Error(`${own.metadata.name}.${name} is not a relation to one row`);
      const target = relation.inverseEntityMetadata;
      joins.push(`LEFT JOIN ${target.tableName} "${name}" ON "${name}".id = "${own.alias}".${key.databaseName}`);
      return partOf(name, target, wanted);
    });

    const fill = ({ metadata, columns }: Part, row: unknown[], start: number): ObjectLiteral => {
      const entity = new (metadata.target as new () => ObjectLiteral)();
      for (const column of columns) {
        const value = row[start++];
        // Of the types in use, only a day is given differently by the driver and by TypeORM.
        entity[column.propertyName] =
          column.type === 'date' ? (dataSource.driver.prepareHydratedValue(value, column) as unknown) : value;
      }
      return entity;
    };
    const list = [own, ...related]
      .flatMap(({ alias, columns }) => columns.map(({ databaseName }) => `"${alias}"."${databaseName}"`))
      .join(', ');
    return {
      columns: list,
      select: `SELECT ${list} FROM ${own.metadata.tableName} "${own.alias}" ${joins.join(' ')}`,
      joins: joins.join(' '),
      read(row) {
        const entity = fill(own, row, 0);
        let start = own.columns.length;
        for (const part of related) {
          const joined = fill(part, row, start);
          entity[part.alias] = joined.id === null ? null : joined;
          start += part.columns.length;
        }
        return entity as Result;
      },
    };
  }
}
