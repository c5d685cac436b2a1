import { LEAST_POSITIVE_STARS, MOST_STARS } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import type { FindOptionsWhere } from 'typeorm';
import { DatabaseService, paginate, type Actor, type Page, type Select } from '../../platform';
import { builtBy } from '../courses';
import { SiteCalendarService } from '../settings';
import { Review } from './review.entity';
import type { ReviewListQuery } from './reviews.requests';
import type { ReviewStatsResponse } from './reviews.responses';

/** A course's reviews, those of the courses that a teacher owns, or those of the courses that someone builds. */
type Scope = { courseId: number } | { teacherId: number } | { builder: Actor; courseId?: number };

const DETAILS = { user: true, course: true };

@Injectable()
export class ReviewListsService {
  constructor(
    private readonly database: DatabaseService,
    private readonly calendar: SiteCalendarService,
  ) {}

  async find(where: FindOptionsWhere<Review>): Promise<Review | null> {
    return (await this.database.tx.find(Review, { where, relations: DETAILS }))[0] ?? null;
  }

  async list(scope: Scope, query: ReviewListQuery): Promise<Page<Review>> {
    let reviews = this.within(scope).select('id').orderBy('createdAt', 'desc').orderBy('id', 'desc');
    if (query.rating) reviews = reviews.where('rating', '=', query.rating);
    return this.database.loadPage(Review, await paginate(reviews, query), DETAILS);
  }

  async stats(scope: Scope): Promise<ReviewStatsResponse> {
    const { current } = await this.calendar.monthToDate();
    const rows = await this.within(scope)
      .select((eb) => [
        'rating',
        eb.fn.countAll<number>().as('total'),
        eb.fn.countAll<number>().filterWhere('createdAt', '>=', current.from).as('recent'),
      ])
      .groupBy('rating')
      .execute();
    const sum = (of: (row: (typeof rows)[number]) => number): number => rows.reduce((total, row) => total + of(row), 0);
    const totalReviews = sum(({ total }) => total);
    return {
      averageRating: totalReviews ? sum(({ rating, total }) => rating * total) / totalReviews : null,
      totalReviews,
      positiveReviews: sum(({ rating, total }) => (rating >= LEAST_POSITIVE_STARS ? total : 0)),
      thisMonthReviews: sum(({ recent }) => recent),
      spread: Array.from(
        { length: MOST_STARS },
        (_, index) => rows.find(({ rating }) => rating === index + 1)?.total ?? 0,
      ),
    };
  }

  private within(scope: Scope): Select<'reviews'> {
    const { kysely } = this.database;
    let reviews = kysely.selectFrom('reviews');
    if ('courseId' in scope && scope.courseId) reviews = reviews.where('courseId', '=', scope.courseId);
    if (!('teacherId' in scope || 'builder' in scope)) return reviews;
    const taught = kysely
      .selectFrom('courses')
      .select('id')
      .where((eb) => ('builder' in scope ? builtBy(eb, scope.builder) : eb('teacherId', '=', scope.teacherId)))
      .where('status', '<>', 'archived');
    return reviews.where('courseId', 'in', taught);
  }
}
