import { MOST_FEATURED, PRICE_BANDS, toDecimal, type CatalogueSort, type PriceBand } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { Between, Not, type FindOperator, type FindOptionsWhere, type SelectQueryBuilder } from 'typeorm';
import { Database, givenFields, matchesSearch, paginate, type Page } from '../../platform';
import { Category } from './category.entity';
import { Course } from './course.entity';
import { CatalogueQuery, type ManagedCoursesQuery } from './courses.requests';
import type { CourseSummaryResponse } from './courses.responses';
import { withCourseDetails } from './courses.service';
import { looseReadings } from './loose-search';
import { steadyRating } from './steady-rating';

const SORTS: Record<CatalogueSort, [column: string, direction: 'ASC' | 'DESC', nulls?: 'NULLS LAST']> = {
  newest: ['course.createdAt', 'DESC'],
  popular: ['course.enrollmentCount', 'DESC'],
  rating: ['course.rating', 'DESC', 'NULLS LAST'],
  'price-low': ['course.price', 'ASC'],
  'price-high': ['course.price', 'DESC'],
};

const RELATED_COURSES = 4;

function priceIn(band: PriceBand): FindOperator<number> {
  const { from, to } = PRICE_BANDS[band];
  return Between(Math.round(from * 100), Math.round(to * 100));
}

/** Lists of courses. */
@Injectable()
export class CatalogueService {
  constructor(private readonly database: Database) {}

  categories(): Promise<Category[]> {
    return this.database.tx.find(Category, { order: { id: 'ASC' } });
  }

  /** A search that finds nothing as typed is read more loosely. */
  async listPublished(query: CatalogueQuery): Promise<Page<Course>> {
    const scope = { status: 'published' as const, teacherId: query.teacherId };
    const page = await this.list(scope, query);
    if (page.total > 0 || !query.q) return page;
    for (const reading of looseReadings(query.q, await this.categories())) {
      if (query.categoryId && reading.categoryId) continue;
      const found = await this.list(scope, Object.assign(new CatalogueQuery(), query, reading));
      if (found.total > 0) return found;
    }
    return page;
  }

  /** An admin's choices, then the best rated. */
  featured(): Promise<Course[]> {
    return this.withDetails()
      .where({ status: 'published' })
      .orderBy('course.featuredRank', 'ASC', 'NULLS LAST')
      .addOrderBy(steadyRating('course.rating', 'course.review_count'), 'DESC')
      .addOrderBy('course.enrollmentCount', 'DESC')
      .addOrderBy('course.id', 'DESC')
      .limit(MOST_FEATURED.courses)
      .getMany();
  }

  /** Its category's most popular, then its teacher's. */
  relatedTo({ id, categoryId, teacherId }: Course): Promise<Course[]> {
    return this.withDetails()
      .where({ status: 'published', id: Not(id) })
      .andWhere('(course.categoryId = :categoryId OR course.teacherId = :teacherId)', { categoryId, teacherId })
      .orderBy('CASE WHEN course.category_id = :categoryId THEN 0 ELSE 1 END')
      .addOrderBy('course.enrollmentCount', 'DESC')
      .addOrderBy('course.id', 'DESC')
      .limit(RELATED_COURSES)
      .getMany();
  }

  /** One teacher's courses, or everyone's. Archived ones appear only when asked for. */
  listManaged(query: ManagedCoursesQuery, teacherId = query.teacherId): Promise<Page<Course>> {
    return this.list({ teacherId, status: query.status ?? Not('archived' as const) }, query);
  }

  async summary(): Promise<CourseSummaryResponse> {
    const summary = await this.database.row<CourseSummaryResponse>(
      `SELECT count(*) AS "totalCourses", round(avg(price))::bigint AS "averagePrice",
              coalesce(sum(price), 0)::bigint AS "totalValue", count(*) FILTER (WHERE price = 0) AS "freeCourses",
              count(*) FILTER (WHERE original_price > price) AS "discountedCourses",
              count(*) FILTER (WHERE status = 'in_review') AS "coursesInReview"
       FROM courses WHERE status <> 'archived'`,
    );
    return { ...summary, averagePrice: toDecimal(summary.averagePrice), totalValue: toDecimal(summary.totalValue) };
  }

  private withDetails(): SelectQueryBuilder<Course> {
    return withCourseDetails(this.database.tx.createQueryBuilder(Course, 'course'));
  }

  private list(scope: FindOptionsWhere<Course>, query: CatalogueQuery): Promise<Page<Course>> {
    const search = matchesSearch('course.searchText', query.q);
    const courses = this.withDetails()
      .where(
        givenFields({
          ...scope,
          categoryId: query.categoryId,
          level: query.level,
          price: query.price && priceIn(query.price),
        }),
      )
      .andWhere(search.sql, search.parameters);
    // A sort that the visitor chose is obeyed; otherwise title matches come first.
    if (query.q && !query.sort) {
      // The cast is for a query with no words, whose condition is a constant that ORDER BY would refuse.
      courses.orderBy(`CAST((${matchesSearch('course.search_title', query.q).sql}) AS int)`, 'DESC');
    }
    return paginate(courses.addOrderBy(...SORTS[query.sort ?? 'newest']).addOrderBy('course.id', 'DESC'), query);
  }
}
