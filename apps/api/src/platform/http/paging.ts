import {
  choiceRule,
  DATE_SORTS,
  DEFAULT_PAGE_SIZE,
  definePhrases,
  integerRule,
  MAX_ID,
  MAX_PAGE_SIZE,
  textRule,
  type DateSort,
} from '@mirqat/domain';
import type { ObjectLiteral, SelectQueryBuilder } from 'typeorm';
import { Input } from './input';

export const listLabels = definePhrases('lists', {
  page: { ar: 'رقم الصفحة', en: 'Page' },
  limit: { ar: 'عدد النتائج', en: 'Page size' },
  search: { ar: 'البحث', en: 'Search' },
  sort: { ar: 'الترتيب', en: 'Sort' },
  status: { ar: 'الحالة', en: 'Status' },
});

export class PageQuery {
  @Input({ label: listLabels.page, rule: integerRule(1, MAX_ID) }, 'optional') page?: number;
  /** A larger number is served as the largest allowed. */
  @Input({ label: listLabels.limit, rule: integerRule(1, MAX_ID) }, 'optional') limit?: number;
}

export class SearchQuery extends PageQuery {
  @Input({ label: listLabels.search, rule: textRule({ min: 0, max: 200 }) }, 'optional') q?: string;
}

export class DatedSearchQuery extends SearchQuery {
  /** Newest first by default. */
  @Input({ label: listLabels.sort, rule: choiceRule(DATE_SORTS) }, 'optional') sort?: DateSort;
}

export const directionOf = (sort?: DateSort): 'ASC' | 'DESC' => (sort === 'oldest' ? 'ASC' : 'DESC');

export class Page<Item> {
  constructor(
    readonly items: Item[],
    readonly total: number,
  ) {}

  map<Mapped>(present: (item: Item) => Mapped): Page<Mapped> {
    return new Page(this.items.map(present), this.total);
  }
}

/** A page whose items are JSON already, in UTF-8. */
export class EncodedPage extends Page<Uint8Array> {}

export function windowOf({ page = 1, limit = DEFAULT_PAGE_SIZE }: PageQuery): { size: number; offset: number } {
  const size = Math.min(limit, MAX_PAGE_SIZE);
  return { size, offset: (page - 1) * size };
}

/** Not `getCount`, which sorts the ids to count the distinct ones. */
export async function countRows(query: SelectQueryBuilder<ObjectLiteral>): Promise<number> {
  return (await query.clone().select('count(*)', 'count').orderBy().getRawOne<{ count: number }>())?.count ?? 0;
}

/**
 * Runs one page of an ordered query. Join only to-one relations: a to-many join would repeat rows.
 * `count` is for a list whose length is kept somewhere.
 */
export async function paginate<Row extends ObjectLiteral>(
  query: SelectQueryBuilder<Row>,
  paging: PageQuery,
  count = (): Promise<number> => countRows(query),
): Promise<Page<Row>> {
  const { size, offset } = windowOf(paging);
  const items = await query.clone().limit(size).offset(offset).getMany();
  const isOnlyPage = offset === 0 && items.length < size;
  return new Page(items, isOnlyPage ? items.length : await count());
}

/**
 * `paginate` for a search of a large table. PostgreSQL cannot tell how many rows match, and for a page it may walk the
 * whole order looking for them. The total needs every match anyway, so they are found once and the page is cut from them.
 */
export async function paginateMatches<Row extends { id: number }>(
  query: SelectQueryBuilder<Row>,
  paging: PageQuery,
): Promise<Page<Row>> {
  const id = `${query.alias}.id`;
  const matches = query.clone().select(id, 'id').orderBy();
  const order = Object.entries(query.expressionMap.allOrderBys).map(([key, way], index) => {
    matches.addSelect(`(${key})`, `key${index}`);
    return `key${index} ${typeof way === 'string' ? way : `${way.order} ${way.nulls ?? ''}`}`;
  });
  const { total, ids } = (await query
    .createQueryBuilder()
    .addCommonTableExpression(matches.getQuery(), 'matches', { materialized: true })
    .select('count(*)', 'total')
    .addSelect(`ARRAY(SELECT id FROM matches ORDER BY ${order.join(', ')} LIMIT :size OFFSET :offset)`, 'ids')
    .from('matches', 'matches')
    .setParameters({ ...matches.getParameters(), ...windowOf(paging) })
    .getRawOne<{ total: number; ids: number[] }>()) ?? { total: 0, ids: [] };
  return new Page(ids.length > 0 ? await query.clone().where(`${id} = ANY(:ids)`, { ids }).getMany() : [], total);
}

/** Small enough that a batch's entities are collected young. */
const BATCH_SIZE = 250;

/** Every row of a query, newest id first. Going by id, a row added meanwhile cannot shift the rest as it would a page. */
export async function* inBatches<Row extends { id: number }>(query: SelectQueryBuilder<Row>): AsyncGenerator<Row[]> {
  const id = `${query.alias}.id`;
  let upToId = MAX_ID;
  for (;;) {
    const batch = await query
      .clone()
      .andWhere(`${id} <= :upToId`, { upToId })
      .orderBy(id, 'DESC')
      .limit(BATCH_SIZE)
      .getMany();
    yield batch;
    const last = batch[BATCH_SIZE - 1];
    if (!last) return;
    upToId = last.id - 1;
  }
}
