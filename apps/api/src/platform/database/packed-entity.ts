import { sql, type Expression, type Nullable, type RawBuilder } from 'kysely';
import { getMetadataArgsStorage } from 'typeorm';

type EntityClass<Entity> = new () => Entity;

/** An entity's values in the order of its columns. `entity` exists only as a type, to say which entity they are of. */
type Packed<Entity> = unknown[] & { entity?: Entity };

interface Field {
  name: string;
  isMoment: boolean;
}

const knownFields = new Map<EntityClass<unknown>, Field[]>();

/** Like TypeORM, it leaves out the columns that are marked `select: false`. */
function fieldsOf(entity: EntityClass<unknown>): Field[] {
  const fields =
    knownFields.get(entity) ??
    getMetadataArgsStorage()
      .filterColumns(entity)
      .filter(({ options }) => options.select !== false)
      .map(({ propertyName, options }) => ({ name: propertyName, isMoment: options.type === 'timestamptz' }));
  knownFields.set(entity, fields);
  return fields;
}

/**
 * A whole entity as one column, for a query that joins several on a route too busy for TypeORM's `find`. The driver
 * reads one JSON array much faster than it reads twenty columns.
 *
 * @example
 * const row = await query.select((eb) => packEntity(Course, eb.table('courses')).as('course')).executeTakeFirstOrThrow();
 * const course = unpackEntity(Course, row.course);
 */
export function packEntity<Entity extends { id: number }>(
  entity: EntityClass<Entity>,
  table: Expression<Partial<Nullable<NoInfer<Entity>>>>,
): RawBuilder<Packed<Entity>> {
  // eslint-disable-next-line borders/typed-sql -- The names come from the entity itself.
  const columns = fieldsOf(entity).map(({ name }) => sql`${table}.${sql.id(name)}`);
  return sql`json_build_array(${sql.join(columns)})`;
}

/** Null where a left join found no row. */
export function unpackEntity<Entity extends { id: number }>(
  entity: EntityClass<Entity>,
  values: Packed<NoInfer<Entity>>,
): Entity | null {
  if (values.every((value) => value === null)) return null;
  const record = new entity();
  fieldsOf(entity).forEach(({ name, isMoment }, index) => {
    const value = values[index];
    (record as Record<string, unknown>)[name] = isMoment && typeof value === 'string' ? new Date(value) : value;
  });
  return record;
}
