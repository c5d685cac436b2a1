import { MOST_FEATURED, toDecimal } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { sql, type Expression, type SqlBool } from 'kysely';
import {
  arrayOf,
  DatabaseService,
  isAmong,
  orZero,
  prepareQuery,
  type Actor,
  type Page,
  type Placeholders,
} from '../../../platform';
import type { Category } from '../category.entity';
import type { Course } from '../course.entity';
import type { CatalogueQuery, ManagedCoursesQuery, TaughtCoursesQuery } from '../courses.requests';
import type { CourseSummaryResponse, ListedCourse } from '../courses.responses';
import { steadyRating } from '../expressions';
import { CatalogueSearchService } from '../search/catalogue-search.service';
import { CourseCardsService, type CardPage } from './course-cards.service';
import { CoursePagesService } from './course-pages.service';
import { listedCourses, toListedCourse } from './listed-courses';

const MOST_RELATED = 4;

const CATEGORIES = prepareQuery((kysely) => kysely.selectFrom('categories').selectAll().orderBy('id'));

/** This is the order of `courses_featured_idx`. */
const FEATURED = prepareQuery((kysely) =>
  listedCourses(kysely)
    .where('status', '=', sql.lit('published'))
    .orderBy('featuredRank')
    .orderBy((eb) => steadyRating(eb.ref('rating'), eb.ref('reviewCount')), 'desc')
    .orderBy('enrollmentCount', 'desc')
    .orderBy('courses.id', 'desc')
    .limit(sql.lit(MOST_FEATURED.courses)),
);

const RELATED = prepareQuery((kysely, course: Placeholders<Pick<Course, 'id' | 'categoryId' | 'teacherId'>>) => {
  const mostPopularSharing = (column: 'categoryId' | 'teacherId'): Expression<number[]> =>
    arrayOf(
      kysely
        .selectFrom('courses')
        .select('id')
        .where('status', '=', sql.lit('published'))
        .where('id', '<>', course.id)
        .where(column, '=', course[column])
        .orderBy('enrollmentCount', 'desc')
        .orderBy('id', 'desc')
        .limit(sql.lit(MOST_RELATED)),
    );
  const candidates = sql<number[]>`${mostPopularSharing('categoryId')} || ${mostPopularSharing('teacherId')}`;
  return listedCourses(kysely)
    .where((eb) => isAmong(eb.ref('courses.id'), candidates))
    .orderBy((eb) => sql<SqlBool>`(${eb('categoryId', '=', course.categoryId)}) IS TRUE`, 'desc')
    .orderBy('enrollmentCount', 'desc')
    .orderBy('courses.id', 'desc')
    .limit(sql.lit(MOST_RELATED));
});

/** Lists of courses. */
@Injectable()
export class CatalogueService {
  constructor(
    private readonly database: DatabaseService,
    private readonly pages: CoursePagesService,
    private readonly cards: CourseCardsService,
    private readonly search: CatalogueSearchService,
  ) {}

  categories(): Promise<Category[]> {
    return this.database.run(CATEGORIES, {});
  }

  async listPublished(query: CatalogueQuery): Promise<CardPage> {
    if (!query.q) return this.cards.page({ status: 'published', teacherId: query.teacherId }, query);
    return (await this.search.find(query, (scope, search) => this.cards.page(scope, search))).page;
  }

  /** An admin's choices, then the best rated. */
  async featured(): Promise<ListedCourse[]> {
    return (await this.database.run(FEATURED, {})).map(toListedCourse);
  }

  /** The most popular courses of the same category, followed by those of the same teacher. */
  async relatedTo(course: Course): Promise<ListedCourse[]> {
    return (await this.database.run(RELATED, course)).map(toListedCourse);
  }

  /** One teacher's courses, or everyone's. Archived ones appear only when asked for. */
  listManaged(query: ManagedCoursesQuery): Promise<Page<ListedCourse>> {
    return this.pages.list({ teacherId: query.teacherId, status: query.status }, query);
  }

  /** The courses that the member is on the staff of. For an admin, that is all of them. */
  listTaught(member: Actor, query: TaughtCoursesQuery): Promise<Page<ListedCourse>> {
    if (member.hasAdminPowers) return this.listManaged(query);
    return this.pages.list({ teacherId: member.id, circle: query.among ?? 'staff', status: query.status }, query);
  }

  async summary(): Promise<CourseSummaryResponse> {
    const summary = await this.database.kysely
      .selectFrom('courseCounts')
      .select(({ fn }) => [
        orZero(fn.sum<number>('count')).as('totalCourses'),
        orZero(fn.sum<number>('prices')).as('totalValue'),
        orZero(fn.sum<number>('count').filterWhere('priceBand', '=', 'free')).as('freeCourses'),
        orZero(fn.sum<number>('discounted')).as('discountedCourses'),
        orZero(fn.sum<number>('count').filterWhere('status', '=', 'in_review')).as('coursesInReview'),
      ])
      .where('status', '<>', 'archived')
      .executeTakeFirstOrThrow();
    const { totalCourses, totalValue } = summary;
    const averagePrice = totalCourses === 0 ? null : toDecimal(Math.round(totalValue / totalCourses));
    return { ...summary, averagePrice, totalValue: toDecimal(totalValue) };
  }
}
