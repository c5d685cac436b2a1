import { PRICE_BANDS, searchTerms, type CatalogueSort, type CourseStatus, type PriceBand } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { DatabaseService, EntityShape, Page, windowOf, type CompiledShape } from '../../../platform';
import { exactMatches, noCategoryHas, wideMatches, type Bind, type WideTerm } from '../search/course-matches';
import { Course } from '../course.entity';
import type { CatalogueQuery } from '../courses.requests';
import type { ListedCourse } from '../courses.responses';

export const LISTED_COURSE = new EntityShape<Course, ListedCourse>(Course, 'course', {
  teacher: ['firstName', 'lastName', 'avatarUrl'],
  category: true,
  coverFile: ['code'],
});

/** Each is the order of an index. */
const SORTS: Record<CatalogueSort, [column: string, direction: string]> = {
  newest: ['created_at', 'DESC'],
  popular: ['enrollment_count', 'DESC'],
  rating: ['rating', 'DESC NULLS LAST'],
  'price-low': ['price', 'ASC'],
  'price-high': ['price', 'DESC'],
};

/** Each number of words, sort and status is another statement, and all of them would use up those that may be prepared. */
const MOST_PREPARED_WORDS = 4;

/** Without a status, every course that is not archived. */
export interface CourseScope {
  status?: CourseStatus;
  teacherId?: number;
}

export interface CourseSearch extends CatalogueQuery {
  /** Searched for in place of the words of `q`. */
  terms?: WideTerm[];
  /** Nothing is found if one category's name has all these folded words, which spares a statement to ask that first. */
  unlessCategoryHas?: string[];
}

function binder(): [Bind, unknown[]] {
  const values: unknown[] = [];
  return [(value) => `$${values.push(value)}`, values];
}

/** A filter that is not given is null and passes every row, so that one statement serves every mix of them. */
function equalsIfGiven(column: string, value: string): string {
  return `coalesce(${column} = (SELECT ${value}), (SELECT ${value} IS NULL))`;
}

/** The conditions that `courses` and `course_counts` share. A status is one of a fixed few, and is written in place. */
function facets({ status }: CourseScope, { categoryId, level }: CatalogueQuery, bind: Bind): string {
  return `${status ? `status = '${status}'` : `status <> 'archived'`}
    AND ${equalsIfGiven('category_id', `${bind(categoryId ?? null)}::int`)}
    AND ${equalsIfGiven('level', `${bind(level ?? null)}::text`)}`;
}

function priceIn(band: PriceBand | undefined, bind: Bind): string {
  const bound = (end: 'from' | 'to'): string =>
    `(SELECT ${bind(band ? Math.round(PRICE_BANDS[band][end] * 100) : null)}::int)`;
  return `coalesce(price BETWEEN ${bound('from')} AND ${bound('to')}, TRUE)`;
}

/**
 * A page of courses and its total, in one prepared statement. A value is wrapped in SELECT where PostgreSQL, seeing it,
 * would plan the statement again for each call.
 */
@Injectable()
export class CoursePagesService {
  constructor(private readonly database: DatabaseService) {}

  list(scope: CourseScope, query: CourseSearch): Promise<Page<ListedCourse>> {
    return this.select(this.database.shape(LISTED_COURSE), scope, query);
  }

  /** The columns begin with `course.id`. */
  async select<Item>(
    { columns, joins, read }: Omit<CompiledShape<Item>, 'select'>,
    scope: CourseScope,
    query: CourseSearch,
  ): Promise<Page<Item>> {
    const [bind, values] = binder();
    const search = query.terms ? wideMatches(query.terms, bind) : exactMatches(query.q ?? '', bind);
    const shared = facets(scope, query, bind);
    const where = [
      shared,
      priceIn(query.price, bind),
      scope.teacherId && `teacher_id = ${bind(scope.teacherId)}`,
      search?.condition,
      search && !query.terms && noCategoryHas(query.unlessCategoryHas, bind),
    ]
      .filter(Boolean)
      .join(' AND ');
    const [column, direction] = SORTS[query.sort ?? 'newest'];
    const isRanked = search && !query.sort;
    const order = `${isRanked ? search.bestFirst() : (search?.exactFirst ?? '')}${column} ${direction}, id DESC`;

    const isCounted = !search && !scope.teacherId;
    const total = isCounted
      ? `SELECT coalesce(sum(count), 0)::bigint FROM course_counts
         WHERE ${shared} AND ${equalsIfGiven('price_band', `${bind(query.price ?? null)}::text`)}`
      : 'SELECT count(*) FROM found';

    const isUsual = scope.status === 'published' && !(query.terms && (query.sort ?? scope.teacherId));
    const isRare = (query.terms ?? searchTerms(query.q ?? '')).length > (isUsual ? MOST_PREPARED_WORDS : 0);
    const { size, offset } = windowOf(query);
    // A page with no course is still one row, which carries the total.
    const rows = await this.database.arrays(
      `WITH found AS ${isCounted ? 'NOT' : ''} MATERIALIZED (
         SELECT id, ${column}${search?.columns ?? ''} FROM courses ${search?.join ?? ''} WHERE ${where})
       SELECT ${columns}, total FROM (${total}) counted (total)
       LEFT JOIN unnest(ARRAY(
         SELECT id FROM found ORDER BY ${order} LIMIT (SELECT ${bind(size)}::int) OFFSET (SELECT ${bind(offset)}::bigint)
       )) WITH ORDINALITY page (id, place) ON TRUE
       LEFT JOIN courses course ON course.id = page.id ${joins} ORDER BY place`,
      values,
      { isRare },
    );
    return new Page(rows.filter(([id]) => id !== null).map(read), rows[0]?.at(-1) as number);
  }
}
