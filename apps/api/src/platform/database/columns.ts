import { Check, JoinColumn, ManyToOne, PrimaryGeneratedColumn, type ObjectType } from 'typeorm';

export const IdColumn = (): PropertyDecorator =>
  PrimaryGeneratedColumn('identity', { generatedIdentity: 'BY DEFAULT' });

/** The relation behind a foreign-key column. By default the referenced row cannot be deleted. */
export function References(
  target: () => ObjectType<object>,
  column: string,
  onDelete: 'RESTRICT' | 'CASCADE' = 'RESTRICT',
): PropertyDecorator {
  return (entity, property) => {
    ManyToOne(target, { onDelete })(entity, property);
    JoinColumn({ name: column })(entity, property);
  };
}

/** Limits a text column to a list of values. Unlike an enum type, a migration can change it inside a transaction. */
export function CheckOneOf(column: string, values: readonly string[]): ClassDecorator {
  return Check(`"${column}" IN (${values.map((value) => `'${value}'`).join(', ')})`);
}
