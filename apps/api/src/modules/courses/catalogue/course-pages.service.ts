import { searchTerms, type CourseStatus } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { containing, DatabaseService, Page, windowOf } from '../../../platform';
import type { CatalogueQuery } from '../courses.requests';
import type { ListedCourse } from '../courses.responses';
import { termValues, type WideTerm } from '../search/course-matches';
import type { StaffCircle } from '../staff/course-roles';
import { preparePages, type PageQueries, type PageValues, type PageVariant } from './course-page-query';
import { listedCourses, toListedCourse } from './listed-courses';

/** Without a status, every course that is not archived. */
export interface CourseScope {
  status?: CourseStatus;
  teacherId?: number;
  /** What the teacher must be to a course. Without it, its owner. */
  circle?: StaffCircle;
}

export interface CourseSearch extends CatalogueQuery {
  /** Searched for in place of the words of `q`. */
  terms?: WideTerm[];
  /** Nothing is found if one category's name has all these folded words, which spares a statement to ask that first. */
  unlessCategoryHas?: string[];
}

const LISTED_PAGES = preparePages((kysely, page) =>
  listedCourses(kysely).innerJoin(page, 'page.id', 'courses.id').select('page.total').orderBy('page.place'),
);

const MOST_PREPARED_WORDS = 4;

/** A connection keeps only so many plans, so the searches that few people make are planned each time. */
function isRare({ status, isOfOneTeacher, sort, termCount, isWide }: PageVariant): boolean {
  const isUsualSearch = status === 'published' && !(isWide && (sort !== undefined || isOfOneTeacher));
  return termCount > (isUsualSearch ? MOST_PREPARED_WORDS : 0);
}

/** Reads a page of courses and its total in one statement. */
@Injectable()
export class CoursePagesService {
  constructor(private readonly database: DatabaseService) {}

  async list(scope: CourseScope, query: CourseSearch): Promise<Page<ListedCourse>> {
    return (await this.select(LISTED_PAGES, scope, query)).map(toListedCourse);
  }

  async select<Row extends { total: number }>(
    queries: PageQueries<Row>,
    { status, teacherId, circle = 'owner' }: CourseScope,
    query: CourseSearch,
  ): Promise<Page<Row>> {
    const terms = (query.terms ?? searchTerms(query.q ?? '')).map(termValues);
    const variant: PageVariant = {
      status,
      isOfOneTeacher: teacherId !== undefined,
      circle,
      sort: query.sort,
      termCount: terms.length,
      isWide: query.terms !== undefined,
    };
    const { size, offset } = windowOf(query);
    const values: PageValues = {
      categoryId: query.categoryId,
      level: query.level,
      priceBand: query.price,
      teacherId,
      terms,
      categoryPatterns: query.unlessCategoryHas?.map(containing),
      size,
      offset,
    };
    const run = (given: PageValues): Promise<Row[]> =>
      this.database.run(queries(variant), given, { isRare: isRare(variant) });
    const rows = await run(values);
    // Each row carries the total, so a page past the end has to ask the first page for it.
    const [counted] = rows.length === 0 && offset > 0 ? await run({ ...values, size: 1, offset: 0 }) : rows;
    return new Page(rows, counted?.total ?? 0);
  }
}
