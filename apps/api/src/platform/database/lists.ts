import { MAX_ID } from '@mirqat/domain';
import { sql, type SelectQueryBuilder, type StringReference } from 'kysely';
import { Page, windowOf, type PageQuery } from '../http/paging';
import { arrayOf } from './expressions';
import type { Queries } from './tables';

/** How many rows a query has. It must not be grouped. */
export async function countRows<Db, From extends keyof Db, Row>(
  query: SelectQueryBuilder<Db, From, Row>,
): Promise<number> {
  const counting = query
    .clearSelect()
    .clearOrderBy()
    .select(sql<number>`count(*)`.as('count'));
  return (await counting.$castTo<{ count: number }>().executeTakeFirstOrThrow()).count;
}

/** Runs one page of an ordered query. Give `count` for a list whose length is kept somewhere. */
export async function paginate<Db, From extends keyof Db, Row>(
  query: SelectQueryBuilder<Db, From, Row>,
  paging: PageQuery,
  count = (): Promise<number> => countRows(query),
): Promise<Page<Row>> {
  const { size, offset } = windowOf(paging);
  const items = await query.limit(size).offset(offset).execute();
  const isOnlyPage = offset === 0 && items.length < size;
  return new Page(items, isOnlyPage ? items.length : await count());
}

/** `paginate` for a query that is costly whatever its limit, such as a report. One run gives the page and the total. */
export async function paginateOnce<Db, From extends keyof Db, Row>(
  query: SelectQueryBuilder<Db, From, Row>,
  paging: PageQuery,
): Promise<Page<Omit<Row, 'rowTotal'>>> {
  const { size, offset } = windowOf(paging);
  const counted = query.select(sql<number>`count(*) OVER ()`.as('rowTotal')).$castTo<Row & { rowTotal: number }>();
  const rows: (Row & { rowTotal: number })[] = await counted.limit(size).offset(offset).execute();
  const total = rows[0]?.rowTotal ?? (offset === 0 ? 0 : await countRows(query));
  return new Page(
    rows.map(({ rowTotal: _total, ...row }) => row),
    total,
  );
}

/**
 * `paginate` for a search of a large table, whose query selects only the id. PostgreSQL cannot tell how many rows match,
 * and for one page it may walk the whole order looking for them. The total needs every match anyway, so they are found
 * once and the page is cut from them.
 */
export async function paginateMatches<Db, From extends keyof Db>(
  kysely: Queries,
  query: SelectQueryBuilder<Db, From, { id: number }>,
  paging: PageQuery,
): Promise<Page<{ id: number }>> {
  const { size, offset } = windowOf(paging);
  const [first, last] = [offset + 1, offset + size].map((place) => Math.min(place, MAX_ID));
  const { total, page } = await kysely
    .with(
      (cte) => cte('matches').materialized(),
      (inner) => inner.selectNoFrom(arrayOf(query).as('ids')),
    )
    .selectFrom('matches')
    .select((eb) => [
      eb.fn<number>('cardinality', ['ids']).as('total'),
      sql<number[]>`${eb.ref('ids')}[${first}:${last}]`.as('page'),
    ])
    .executeTakeFirstOrThrow();
  return new Page(
    page.map((id) => ({ id })),
    total,
  );
}

/** Small enough that a batch's rows are collected young. */
const BATCH_SIZE = 250;

/** Every row of a query, newest id first. Going by id, a row added meanwhile cannot shift the rest as it would a page. */
export async function* inBatches<Db, From extends keyof Db, Row extends { id: number }>(
  query: SelectQueryBuilder<Db, From, Row>,
  id: StringReference<Db, From>,
): AsyncGenerator<Row[]> {
  let upToId = MAX_ID;
  for (;;) {
    const batch = await query
      .where((eb) => sql<boolean>`${eb.ref(id)} <= ${upToId}`)
      .clearOrderBy()
      .orderBy(id, 'desc')
      .limit(BATCH_SIZE)
      .execute();
    yield batch;
    const last = batch[BATCH_SIZE - 1];
    if (!last) return;
    upToId = last.id - 1;
  }
}
