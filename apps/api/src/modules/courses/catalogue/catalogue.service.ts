import { MOST_FEATURED, toDecimal } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { DatabaseService, EntityShape, type Page } from '../../../platform';
import { CatalogueSearchService } from '../search/catalogue-search.service';
import { Category } from '../category.entity';
import { CourseCardsService, type CardPage } from './course-cards.service';
import { CoursePagesService, LISTED_COURSE } from './course-pages.service';
import type { Course } from '../course.entity';
import type { CatalogueQuery, ManagedCoursesQuery } from '../courses.requests';
import type { CourseSummaryResponse, ListedCourse } from '../courses.responses';
import { steadyRating } from './steady-rating';

const RELATED_COURSES = 4;
const CATEGORY = new EntityShape(Category, 'category');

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
    return this.database.find(CATEGORY, 'TRUE ORDER BY id');
  }

  async listPublished(query: CatalogueQuery): Promise<CardPage> {
    if (!query.q) return this.cards.page({ status: 'published', teacherId: query.teacherId }, query);
    return (await this.search.find(query, (scope, search) => this.cards.page(scope, search))).page;
  }

  /** An admin's choices, then the best rated, which is the order of `courses_featured_idx`. */
  featured(): Promise<ListedCourse[]> {
    return this.database.find(
      LISTED_COURSE,
      `course.status = 'published' ORDER BY course.featured_rank, ${steadyRating('course.rating', 'course.review_count')} DESC,
         course.enrollment_count DESC, course.id DESC LIMIT ${MOST_FEATURED.courses}`,
    );
  }

  /** Its category's most popular, then its teacher's. */
  relatedTo({ id, categoryId, teacherId }: Course): Promise<ListedCourse[]> {
    const best = (condition: string): string =>
      `ARRAY(SELECT id FROM courses WHERE status = 'published' AND id <> $1 AND ${condition}
             ORDER BY enrollment_count DESC, id DESC LIMIT ${RELATED_COURSES})`;
    return this.database.find(
      LISTED_COURSE,
      `course.id = ANY(${best('category_id = $2')} || ${best('teacher_id = $3')})
       ORDER BY (course.category_id = $2) IS TRUE DESC, course.enrollment_count DESC, course.id DESC LIMIT ${RELATED_COURSES}`,
      [id, categoryId, teacherId],
    );
  }

  /** One teacher's courses, or everyone's. Archived ones appear only when asked for. */
  listManaged(query: ManagedCoursesQuery, teacherId = query.teacherId): Promise<Page<ListedCourse>> {
    return this.pages.list({ teacherId, status: query.status }, query);
  }

  async summary(): Promise<CourseSummaryResponse> {
    const sum = (column: string, condition = 'TRUE'): string =>
      `coalesce(sum(${column}) FILTER (WHERE ${condition}), 0)::bigint`;
    const summary = await this.database.row<CourseSummaryResponse>(
      `SELECT ${sum('count')} AS "totalCourses", round(sum(prices) / nullif(sum(count), 0))::bigint AS "averagePrice",
              ${sum('prices')} AS "totalValue", ${sum('count', `price_band = 'free'`)} AS "freeCourses",
              ${sum('discounted')} AS "discountedCourses", ${sum('count', `status = 'in_review'`)} AS "coursesInReview"
       FROM course_counts WHERE status <> 'archived'`,
    );
    return { ...summary, averagePrice: toDecimal(summary.averagePrice), totalValue: toDecimal(summary.totalValue) };
  }
}
