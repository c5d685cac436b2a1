import { Injectable, type OnModuleInit } from '@nestjs/common';
import type { FindOptionsWhere } from 'typeorm';
import {
  ClockService,
  DatabaseService,
  EventsService,
  givenFields,
  RateLimitsService,
  Transactional,
  type Actor,
  type RateLimit,
} from '../../platform';
import { AccessService, CourseTakenBack, EntitlementsService } from '../access';
import { EmailVerificationService } from '../auth';
import { CoursesService, isOnStaff, mayBuild, membersOf } from '../courses';
import { NotificationsService } from '../notifications';
import { ReviewListsService } from './review-lists.service';
import { Review } from './review.entity';
import { reviewErrors } from './reviews.errors';
import { repliedNotification, reviewedNotification } from './reviews.notifications';
import { WriteReviewRequest } from './reviews.requests';

/** Someone's review has been written, rewritten or removed. */
export class ReviewChanged {
  constructor(
    readonly userId: number,
    readonly courseId: number,
  ) {}
}

const POSTS: RateLimit = { name: 'reviews', attempts: 60, perSeconds: 10 * 60 };

/** Writes reviews, and keeps each course's rating in step with them. */
@Injectable()
export class ReviewsService implements OnModuleInit {
  constructor(
    private readonly database: DatabaseService,
    private readonly lists: ReviewListsService,
    private readonly access: AccessService,
    private readonly courses: CoursesService,
    private readonly entitlements: EntitlementsService,
    private readonly verification: EmailVerificationService,
    private readonly notifications: NotificationsService,
    private readonly limits: RateLimitsService,
    private readonly events: EventsService,
    private readonly clock: ClockService,
  ) {}

  onModuleInit(): void {
    // Otherwise buying, rating and taking the money back would be a free way to move a rating.
    this.events.on(CourseTakenBack, async ({ userId, courseId }) => {
      if (await this.database.tx.existsBy(Review, { userId, courseId })) await this.remove(userId, courseId);
    });
  }

  /** A second review of the same course replaces the first. */
  @Transactional()
  async write(student: Actor, courseId: number, { rating, comment }: WriteReviewRequest): Promise<Review> {
    const course = await this.access.requireCoursePage(student, courseId);
    if (isOnStaff(course, student) || !(await this.entitlements.holds(student.id, courseId)))
      throw reviewErrors.ONLY_BUYERS_REVIEW();
    await this.verification.requireVerified(student.id);
    await this.limits.spend(POSTS, student.id);
    await this.courses.lock(courseId);
    const [key, now] = [{ userId: student.id, courseId }, this.clock.now()];
    await this.database.insertUnlessTaken(Review, { ...key, rating, createdAt: now, updatedAt: now });
    await this.database.tx.update(Review, key, givenFields({ rating, comment, updatedAt: now }));
    await this.recount(courseId);
    await this.events.publish(new ReviewChanged(student.id, courseId));
    const review = await this.get(key);
    for (const teacherId of membersOf(course, 'builders'))
      await this.notifications.notify(teacherId, `reviewed:${courseId}:${student.id}`, reviewedNotification(review));
    return review;
  }

  @Transactional()
  async remove(userId: number, courseId: number): Promise<void> {
    await this.courses.lock(courseId);
    if (!(await this.database.tx.delete(Review, { userId, courseId })).affected) throw reviewErrors.REVIEW_NOT_FOUND();
    await this.recount(courseId);
    await this.events.publish(new ReviewChanged(userId, courseId));
  }

  async removeAllBy(userId: number): Promise<void> {
    for (const { courseId } of await this.database.tx.find(Review, { where: { userId }, order: { courseId: 'ASC' } }))
      await this.remove(userId, courseId);
  }

  async getTaught(teacher: Actor, id: number): Promise<Review> {
    const review = await this.get({ id });
    if (!mayBuild(review.course, teacher)) throw reviewErrors.REVIEW_NOT_FOUND();
    return review;
  }

  /** Null takes the reply back. */
  @Transactional()
  async reply(teacher: Actor, id: number, reply: string | null): Promise<Review> {
    await this.getTaught(teacher, id);
    await this.database.tx.update(Review, { id }, { reply, repliedAt: reply === null ? null : this.clock.now() });
    const review = await this.get({ id });
    if (reply !== null)
      await this.notifications.notify(review.userId, `review-reply:${id}`, repliedNotification(review));
    return review;
  }

  /** This is for an admin who upholds a report about the reply. */
  async removeReply(id: number): Promise<void> {
    await this.database.tx.update(Review, { id }, { reply: null, repliedAt: null });
  }

  private async get(where: FindOptionsWhere<Review>): Promise<Review> {
    const review = await this.lists.find(where);
    if (!review) throw reviewErrors.REVIEW_NOT_FOUND();
    return review;
  }

  private async recount(courseId: number): Promise<void> {
    const totals = await this.database.kysely
      .selectFrom('reviews')
      .select((eb) => [eb.fn.avg<number | null>('rating').as('rating'), eb.fn.countAll<number>().as('reviewCount')])
      .where('courseId', '=', courseId)
      .executeTakeFirstOrThrow();
    await this.courses.setRating(courseId, totals);
  }
}
