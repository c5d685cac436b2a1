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
import { Input } from './input';

export const listLabels = definePhrases('lists', {
  page: { ar: 'رقم الصفحة', en: 'Page' },
  limit: { ar: 'عدد النتائج', en: 'Page size' },
  search: { ar: 'البحث', en: 'Search' },
  sort: { ar: 'الترتيب', en: 'Sort' },
  status: { ar: 'الحالة', en: 'Status' },
});

export const listFields = {
  page: { label: listLabels.page, rule: integerRule(1, MAX_ID) },
  limit: { label: listLabels.limit, rule: integerRule(1, MAX_ID) },
  search: { label: listLabels.search, rule: textRule({ min: 0, max: 200 }) },
};

export class PageQuery {
  @Input(listFields.page, 'optional') page?: number;
  /** A larger number is served as the largest allowed. */
  @Input(listFields.limit, 'optional') limit?: number;
}

export class SearchQuery extends PageQuery {
  @Input(listFields.search, 'optional') q?: string;
}

export class DatedSearchQuery extends SearchQuery {
  /** Newest first by default. */
  @Input({ label: listLabels.sort, rule: choiceRule(DATE_SORTS) }, 'optional') sort?: DateSort;
}

export const directionOf = (sort?: DateSort): 'asc' | 'desc' => (sort === 'oldest' ? 'asc' : 'desc');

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
