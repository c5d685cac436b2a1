import type { CatalogueSort, CourseLevel, CourseStatus, PriceBand } from '@mirqat/domain';
import {
  expressionBuilder,
  sql,
  type AliasedExpression,
  type Compilable,
  type Expression,
  type OrderByModifiers,
  type SelectQueryBuilder,
  type SqlBool,
} from 'kysely';
import { LRUCache } from 'lru-cache';
import {
  arrayOf,
  isAmong,
  orZero,
  prepareQuery,
  type ColumnsOf,
  type Placeholders,
  type PreparedQuery,
  type Queries,
  type Row,
  type Tables,
} from '../../../platform';
import { rowsOf, unseen } from '../expressions';
import {
  DISTANCE,
  exactMatches,
  hasAllInTitle,
  isNamedByAll,
  noCategoryHas,
  wideMatches,
  type Term,
  type TermValues,
} from '../search/course-matches';
import { hasMember, type StaffCircle } from '../staff/course-roles';

/** All that changes a statement's text. Each variant is built once, and each connection plans it once. */
export interface PageVariant {
  /** Without one, every course that is not archived. */
  status: CourseStatus | undefined;
  isOfOneTeacher: boolean;
  circle: StaffCircle;
  /** Without one, the best matches come first and then the newest. */
  sort: CatalogueSort | undefined;
  termCount: number;
  /** Whether the words' relatives and categories match too. */
  isWide: boolean;
}

/** What each request gives its statement. A filter that is not given passes every course. */
export interface PageValues {
  categoryId: number | undefined;
  level: CourseLevel | undefined;
  priceBand: PriceBand | undefined;
  teacherId: number | undefined;
  terms: TermValues[];
  /** An exact search finds nothing if one category's name has all of these. */
  categoryPatterns: string[] | undefined;
  size: number;
  offset: number;
}

/** A variant with the placeholders of its values. */
interface Request extends PageVariant, Omit<Placeholders<PageValues>, 'terms'> {
  terms: Term[];
}

/** A course that passes the filters, with what the order reads. */
interface Found extends Pick<Row<'courses'>, 'id' | 'searchTitle' | 'categoryId'> {
  sortKey: Date | number | null;
  distance: number;
}

type FoundIds = SelectQueryBuilder<Tables & { found: Found }, 'found', { id: number }>;

/** The ids on a page, each with its place there and the length of the whole list. */
type PageTable = AliasedExpression<{ id: number; place: number; total: number }, 'page'>;

export type PageQueries<Result> = (variant: PageVariant) => PreparedQuery<PageValues, Result>;

/** Each is the order of an index. */
const SORTS = {
  newest: { column: 'createdAt', direction: 'desc' },
  popular: { column: 'enrollmentCount', direction: 'desc' },
  rating: { column: 'rating', direction: (order) => order.desc().nullsLast() },
  'price-low': { column: 'price', direction: 'asc' },
  'price-high': { column: 'price', direction: 'desc' },
} as const satisfies Record<CatalogueSort, { column: keyof Row<'courses'>; direction: OrderByModifiers }>;

/** A statement grows with its words, so it counts as one, and one more for each word. */
const MOST_KEPT_STATEMENTS = 300;

const eb = expressionBuilder<Tables>();

/** One statement serves every mix of filters, because a null value passes every row. */
function equalsIfGiven<Value>(
  column: Expression<Value | null>,
  value: Expression<Value | undefined>,
  type: 'int' | 'text',
): Expression<SqlBool> {
  const given = unseen(value, type);
  return sql`coalesce(${column} = ${given}, (SELECT ${given} IS NULL))`;
}

/** The filters that `courses` and `course_counts` share. The status is written in place, so that the plan can use it. */
function facets(
  status: Expression<CourseStatus>,
  categoryId: Expression<number | null>,
  level: Expression<CourseLevel>,
  request: Request,
): Expression<SqlBool> {
  return eb.and([
    request.status ? eb(status, '=', sql.lit(request.status)) : eb(status, '<>', sql.lit('archived')),
    equalsIfGiven(categoryId, request.categoryId, 'int'),
    equalsIfGiven(level, request.level, 'text'),
  ]);
}

/** The bounds come from the table that `course_counts` is kept by, so a page and its total always agree. */
function isInPriceBand(row: ColumnsOf<'courses'>, { priceBand }: Request): Expression<SqlBool> {
  const band = eb
    .selectFrom('priceBands')
    .where((row) => row(row.ref('name'), '=', sql<PriceBand>`${unseen(priceBand, 'text')}`));
  return sql`coalesce(${row.ref('price')} BETWEEN ${band.select('lowest')} AND ${band.select('highest')}, TRUE)`;
}

function foundCourses(request: Request): Expression<Found> {
  const { terms, teacherId, categoryPatterns } = request;
  const filtered = eb
    .selectFrom('courses')
    .select((row) => ['id', 'searchTitle', 'categoryId', row.ref(SORTS[request.sort ?? 'newest'].column).as('sortKey')])
    .where((row) => facets(row.ref('status'), row.ref('categoryId'), row.ref('level'), request))
    .where((course) => isInPriceBand(course, request))
    .$if(request.isOfOneTeacher, (courses) => courses.where((row) => hasMember(row, teacherId, request.circle)));
  if (request.isWide)
    return filtered.innerJoin(wideMatches(terms).as('matches'), 'matches.courseId', 'courses.id').select('distance');
  return filtered
    .select(eb.lit(DISTANCE.asTyped).as('distance'))
    .$if(terms.length > 0, (courses) =>
      courses.where((row) => isAmong(row.ref('id'), exactMatches(terms))).where(noCategoryHas(categoryPatterns)),
    );
}

/** A search puts its best matches first. With a sort of the visitor's choice, it only puts exact matches before relatives. */
function byRelevance(found: FoundIds, { terms, isWide, sort }: Request): FoundIds {
  if (terms.length === 0) return found;
  if (sort) return isWide ? found.orderBy((row) => row('distance', '>', row.lit(DISTANCE.asTyped))) : found;
  const nearestFirst = isWide
    ? found
        .orderBy('distance')
        .orderBy((row) => isNamedByAll(row.ref('searchTitle'), row.ref('categoryId'), terms), 'desc')
    : found;
  return nearestFirst.orderBy((row) => hasAllInTitle(row.ref('searchTitle'), terms), 'desc');
}

function idsOnPage(found: FoundIds, request: Request): FoundIds {
  return byRelevance(found, request)
    .orderBy('sortKey', SORTS[request.sort ?? 'newest'].direction)
    .orderBy('id', 'desc')
    .limit(unseen(request.size, 'int'))
    .offset(unseen(request.offset, 'bigint'));
}

/** The list's length, from the totals that a trigger keeps. */
function keptTotal(request: Request): Expression<{ total: number }> {
  return eb
    .selectFrom('courseCounts')
    .select(({ fn }) => orZero(fn.sum<number | null>('count')).as('total'))
    .where((row) => facets(row.ref('status'), row.ref('categoryId'), row.ref('level'), request))
    .where((row) => equalsIfGiven(row.ref('priceBand'), request.priceBand, 'text'));
}

/**
 * Where the total is kept, the page is read straight from an index. Otherwise the courses are found once, and are then
 * both counted and cut to a page.
 */
function pageTable(kysely: Queries, request: Request): PageTable {
  const isTotalKept = request.terms.length === 0 && !request.isOfOneTeacher;
  const withFound = kysely.with(
    (cte) => (isTotalKept ? cte('found').notMaterialized() : cte('found').materialized()),
    () => foundCourses(request),
  );
  const found = expressionBuilder<Tables & { found: Found }>().selectFrom('found');
  const total = isTotalKept ? keptTotal(request) : found.select(eb.fn.countAll<number>().as('total'));
  return withFound
    .selectFrom(rowsOf(arrayOf(idsOnPage(found.select('id'), request)), 'ids'))
    .select(['ids.ids as id', 'ids.ordinality as place', sql<number>`${total}`.as('total')])
    .as('page');
}

/** The statements that read a page of courses. `select` says what is wanted of the courses on the page. */
export function preparePages<Result extends { total: number }>(
  select: (kysely: Queries, page: PageTable) => Compilable<Result>,
): PageQueries<Result> {
  const kept = new LRUCache<string, PreparedQuery<PageValues, Result>>({ maxSize: MOST_KEPT_STATEMENTS });
  const prepare = (variant: PageVariant): PreparedQuery<PageValues, Result> =>
    prepareQuery((kysely, values: Placeholders<PageValues>, placeholdersOf) => {
      const { categoryId, level, priceBand, teacherId, categoryPatterns, size, offset } = values;
      const terms = Array.from({ length: variant.termCount }, (_, index) =>
        placeholdersOf(({ terms }) => terms[index]),
      );
      const request = { ...variant, categoryId, level, priceBand, teacherId, terms, categoryPatterns, size, offset };
      return select(kysely, pageTable(kysely, request));
    });
  return (variant) => {
    const key = Object.values(variant).join();
    let query = kept.get(key);
    if (!query) kept.set(key, (query = prepare(variant)), { size: 1 + variant.termCount });
    return query;
  };
}
