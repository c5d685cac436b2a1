import { NullableOutput, Output, revisionOf } from '../../platform';
import { CourseTitleResponse, presentCourseTitle } from '../courses';
import { PersonResponse, presentPerson } from '../users';
import type { Review } from './review.entity';

export class ReviewResponse {
  @Output() id!: number;
  @Output() courseId!: number;
  @Output() course!: CourseTitleResponse;
  @Output() user!: PersonResponse;
  @Output() rating!: number;
  @NullableOutput(String) comment!: string | null;
  @NullableOutput(String) reply!: string | null;
  @NullableOutput(Date) repliedAt!: Date | null;
  @Output() createdAt!: Date;
  @Output() updatedAt!: Date;
  @Output() revision!: string;
}

export class ReviewStatsResponse {
  @NullableOutput(Number) averageRating!: number | null;
  @Output() totalReviews!: number;
  /** Those of four or five stars. */
  @Output() positiveReviews!: number;
  @Output() thisMonthReviews!: number;
  /** How many gave one star, then two, up to five. */
  @Output([Number]) spread!: number[];
}

export function presentReview(review: Review): ReviewResponse {
  const { id, courseId, rating, comment, reply, repliedAt, createdAt, updatedAt } = review;
  return {
    id,
    courseId,
    course: presentCourseTitle(review.course),
    user: presentPerson(review.user),
    rating,
    comment,
    reply,
    repliedAt,
    createdAt,
    updatedAt,
    revision: revisionOf([rating, comment, reply]),
  };
}
