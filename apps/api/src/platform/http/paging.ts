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

export function windowOf({ page = 1, limit = DEFAULT_PAGE_SIZE }: PageQuery): { size: number; offset: number } {
  const size = Math.min(limit, MAX_PAGE_SIZE);
  return { size, offset: (page - 1) * size };
}

/** Runs one page of an ordered query. Join only to-one relations: a to-many join would repeat rows. */
export async function paginate<Row extends ObjectLiteral>(
  query: SelectQueryBuilder<Row>,
  paging: PageQuery,
): Promise<Page<Row>> {
  const { size, offset } = windowOf(paging);
  const items = await query.clone().limit(size).offset(offset).getMany();
  const isOnlyPage = offset === 0 && items.length < size;
  return new Page(items, isOnlyPage ? items.length : await query.getCount());
}

const BATCH_SIZE = 1000;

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
