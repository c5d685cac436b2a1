import type { Database } from './database';

/** The lists whose lengths triggers keep in `row_counts`, each by a `kind` and a `state`. */
type CountedList = 'users' | 'orders' | 'payouts' | 'emails' | 'service_requests' | 'audit_entries';

/** What `count(*)` would give, without reading the list. */
export async function countOf(
  database: Database,
  list: CountedList,
  { kind, state }: { kind?: string; state?: string } = {},
): Promise<number> {
  const [row] = await database.prepared<{ count: number | null }>(
    `SELECT sum(count)::bigint AS count FROM row_counts
     WHERE list = $1 AND kind = coalesce($2, kind) AND state = coalesce($3, state)`,
    [list, kind ?? null, state ?? null],
  );
  return row?.count ?? 0;
}
