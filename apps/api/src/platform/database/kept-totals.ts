import { sql, type Expression, type RawBuilder } from 'kysely';
import type { DatabaseService } from './database.service';
import { snakeCase } from './naming';
import { prepareQuery, type Placeholders } from './prepared-query';
import type { Row, TableName, Tables } from './tables';

/** The lists whose lengths triggers keep in `row_counts`, each by a `kind` and a `state`. */
type CountedList = 'users' | 'orders' | 'payouts' | 'emails' | 'service_requests' | 'audit_entries';

const ROW_COUNT = prepareQuery(
  (kysely, { list, kind, state }: Placeholders<{ list: CountedList; kind?: string; state?: string }>) =>
    kysely
      .selectFrom('rowCounts')
      .select((eb) => eb.fn.sum<number | null>('count').as('count'))
      .where('list', '=', list)
      .where('kind', '=', (eb) => eb.fn<string>('coalesce', [kind, 'kind']))
      .where('state', '=', (eb) => eb.fn<string>('coalesce', [state, 'state'])),
);

/** What `count(*)` would give, without reading the list. */
export async function countOf(
  database: DatabaseService,
  list: CountedList,
  filter: { kind?: string; state?: string } = {},
): Promise<number> {
  const [row] = await database.run(ROW_COUNT, { list, ...filter });
  return row?.count ?? 0;
}

type HourlyTable = { [Name in TableName]: 'hour' extends keyof Tables[Name] ? Name : never }[TableName];
type Moment = Date | Expression<Date>;

/** The exact sums of an hourly table from one moment up to another, to select from. A span with nothing in it has no row. */
export function totalsBetween<Name extends HourlyTable>(
  table: Name,
  since: Moment,
  until: Moment,
): RawBuilder<Omit<Row<Name>, 'id' | 'hour'>> {
  // eslint-disable-next-line borders/typed-sql -- The function's name follows from a checked table's.
  return sql`${sql.id(`${snakeCase(table)}_between`)}(${since}, ${until})`;
}
