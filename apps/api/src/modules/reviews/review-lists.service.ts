import { LEAST_POSITIVE_STARS, MOST_STARS } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import type { FindOptionsWhere, SelectQueryBuilder } from 'typeorm';
import { DatabaseService, givenFields, paginateOld, type Page } from '../../platform';
import { SiteCalendarService } from '../settings';
import { Review } from './review.entity';
import type { ReviewListQuery } from './reviews.requests';
import type { ReviewStatsResponse } from './reviews.responses';

/** A course's reviews, or those of all of one teacher's courses. */
type Scope = { courseId: number } | { teacherId: number; courseId?: number };

@Injectable()
export class ReviewListsService {
  constructor(
    private readonly database: DatabaseService,
    private readonly calendar: SiteCalendarService,
  ) {}

  find(where: FindOptionsWhere<Review>): Promise<Review | null> {
    return this.withDetails().where(where).getOne();
  }

  list(scope: Scope, query: ReviewListQuery): Promise<Page<Review>> {
    const reviews = this.within(scope).orderBy('review.createdAt', 'DESC').addOrderBy('review.id', 'DESC');
    if (query.rating) reviews.andWhere({ rating: query.rating });
    return paginateOld(reviews, query);
  }

  async stats(scope: Scope): Promise<ReviewStatsResponse> {
    const { current } = await this.calendar.monthToDate();
    const rows = await this.within(scope)
      .select('review.rating', 'rating')
      .addSelect('count(*)', 'total')
      .addSelect('count(*) FILTER (WHERE review.createdAt >= :from)', 'recent')
      .setParameter('from', current.from)
      .groupBy('review.rating')
      .getRawMany<{ rating: number; total: number; recent: number }>();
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

  private within(scope: Scope): SelectQueryBuilder<Review> {
    const reviews = this.withDetails().where(givenFields({ courseId: scope.courseId }));
    return 'teacherId' in scope
      ? reviews.andWhere(`course.teacherId = :teacherId AND course.status <> 'archived'`, scope)
      : reviews;
  }

  private withDetails(): SelectQueryBuilder<Review> {
    return this.database.tx
      .createQueryBuilder(Review, 'review')
      .innerJoinAndSelect('review.user', 'user')
      .innerJoinAndSelect('review.course', 'course');
  }
}
