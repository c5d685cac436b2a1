import type { CatalogueSort } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { Not, type FindOptionsWhere } from 'typeorm';
import { Database, givenFields, matchesSearch, paginate, type Page } from '../../platform';
import { Category } from './category.entity';
import { Course } from './course.entity';
import type { CatalogueQuery, ManagedCoursesQuery } from './courses.requests';
import { withCourseDetails } from './courses.service';

const SORTS: Record<CatalogueSort, [column: string, direction: 'ASC' | 'DESC', nulls?: 'NULLS LAST']> = {
  newest: ['course.createdAt', 'DESC'],
  popular: ['course.enrollmentCount', 'DESC'],
  rating: ['course.rating', 'DESC', 'NULLS LAST'],
  'price-low': ['course.price', 'ASC'],
  'price-high': ['course.price', 'DESC'],
};

/** Lists of courses. */
@Injectable()
export class CatalogueService {
  constructor(private readonly database: Database) {}

  categories(): Promise<Category[]> {
    return this.database.tx.find(Category, { order: { id: 'ASC' } });
  }

  listPublished(query: CatalogueQuery): Promise<Page<Course>> {
    return this.list({ status: 'published' }, query);
  }

  /** One teacher's courses, or everyone's. Archived ones appear only when asked for. */
  listManaged(query: ManagedCoursesQuery, teacherId?: number): Promise<Page<Course>> {
    return this.list({ teacherId, status: query.status ?? Not('archived' as const) }, query);
  }

  private list(scope: FindOptionsWhere<Course>, query: CatalogueQuery): Promise<Page<Course>> {
    const search = matchesSearch('course.searchText', query.q);
    const courses = withCourseDetails(this.database.tx.createQueryBuilder(Course, 'course'))
      .where(givenFields({ ...scope, categoryId: query.categoryId, level: query.level }))
      .andWhere(search.sql, search.parameters);
    // A sort that the visitor chose is obeyed; otherwise title matches come first.
    if (query.q && !query.sort) {
      // The cast is for a query with no words, whose condition is a constant that ORDER BY would refuse.
      courses.orderBy(`CAST((${matchesSearch('course.search_title', query.q).sql}) AS int)`, 'DESC');
    }
    return paginate(courses.addOrderBy(...SORTS[query.sort ?? 'newest']).addOrderBy('course.id', 'DESC'), query);
  }
}
