import { MAX_ID, searchTerms, type DateSort } from '@mirqat/domain';
import type { ObjectLiteral, SelectQueryBuilder } from 'typeorm';
import { Page, windowOf, type PageQuery } from '../http/paging';
import { containing } from './search';

export const directionOfOld = (sort?: DateSort): 'ASC' | 'DESC' => (sort === 'oldest' ? 'ASC' : 'DESC');

export interface SqlCondition {
  sql: string;
  parameters: Record<string, string>;
}

/** A subquery for IN whose ids are found first and then looked up by index, whatever number PostgreSQL would guess. */
export const foundFirstOld = (ids: string): string => `(SELECT unnest(ARRAY(${ids})))`;

/** The condition for one word that may be in several places. `has` gives it for one column. */
type Places = (has: (column: string) => string) => string;

/** True when a column made by `searchDocument` matches every word of the query. Use one query in each statement. */
export function matchesSearchOld(where: string | Places, query = ''): SqlCondition {
  const parameters: Record<string, string> = {};
  const conditions = searchTerms(query).map(({ word, spacedStem }, index) => {
    const [wordName, stemName] = [`searchWord${index}`, `searchStem${index}`];
    parameters[wordName] = containing(word);
    parameters[stemName] = containing(spacedStem);
    const has = (column: string): string => `(${column} LIKE :${wordName} OR ${column} LIKE :${stemName})`;
    return typeof where === 'string' ? has(where) : `(${where(has)})`;
  });
  return { sql: conditions.join(' AND ') || 'TRUE', parameters };
}

/** Not `getCount`, which sorts the ids to count the distinct ones. */
export async function countRowsOld(query: SelectQueryBuilder<ObjectLiteral>): Promise<number> {
  return (await query.clone().select('count(*)', 'count').orderBy().getRawOne<{ count: number }>())?.count ?? 0;
}

/**
 * Runs one page of an ordered query. Join only to-one relations: a to-many join would repeat rows.
 * `count` is for a list whose length is kept somewhere.
 */
export async function paginateOld<Row extends ObjectLiteral>(
  query: SelectQueryBuilder<Row>,
  paging: PageQuery,
  count = (): Promise<number> => countRowsOld(query),
): Promise<Page<Row>> {
  const { size, offset } = windowOf(paging);
  const items = await query.clone().limit(size).offset(offset).getMany();
  const isOnlyPage = offset === 0 && items.length < size;
  return new Page(items, isOnlyPage ? items.length : await count());
}

/**
 * `paginateOld` for a search of a large table. PostgreSQL cannot tell how many rows match, and for a page it may walk the
 * whole order looking for them. The total needs every match anyway, so they are found once and the page is cut from them.
 */
export async function paginateMatchesOld<Row extends { id: number }>(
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
export async function* inBatchesOld<Row extends { id: number }>(query: SelectQueryBuilder<Row>): AsyncGenerator<Row[]> {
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
