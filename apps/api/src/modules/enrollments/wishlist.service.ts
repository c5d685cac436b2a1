import { definePhrases, discountPercent } from '@mirqat/domain';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import type { SelectQueryBuilder } from 'typeorm';
import {
  ClockService,
  DatabaseService,
  EventsService,
  JobsService,
  JobType,
  paginateOld,
  Transactional,
  type Page,
  type PageQuery,
} from '../../platform';
import { CoursesService, titleValue, withCourseDetails, type Course } from '../courses';
import { NotificationsService } from '../notifications';
import type { ShelfResponse } from './enrollments.responses';
import { Enrolled, EnrollmentsService } from './enrollments.service';
import { Wish } from './wish.entity';

const TELL_OF_PRICE_DROPS = new JobType('tell-of-price-drops', '7 * * * *');
const BATCH_SIZE = 100;

const text = definePhrases('wishlist', {
  title: { ar: 'انخفض سعر دورة في مفضلتك', en: 'A course on your wishlist costs less' },
  body: { ar: 'خصم {{percent}}٪ على دورة «{{course}}».', en: '“{{course}}” is {{percent}}% off.' },
  open: { ar: 'اعرض السعر الجديد', en: 'See the new price' },
});

@Injectable()
export class WishlistService implements OnModuleInit {
  constructor(
    private readonly database: DatabaseService,
    private readonly courses: CoursesService,
    private readonly enrollments: EnrollmentsService,
    private readonly notifications: NotificationsService,
    private readonly events: EventsService,
    private readonly jobs: JobsService,
    private readonly clock: ClockService,
  ) {}

  onModuleInit(): void {
    this.events.on(Enrolled, ({ userId, courseId }) => this.remove(userId, courseId));
    this.jobs.handle(TELL_OF_PRICE_DROPS, () => this.tellOfPriceDrops());
  }

  /** Wishing twice, or for what one owns, changes nothing. */
  async add(userId: number, courseId: number): Promise<void> {
    const { price } = await this.courses.getPublished(courseId);
    if (await this.enrollments.isEnrolled(userId, courseId)) return;
    await this.database.insertUnlessTaken(Wish, { userId, courseId, knownPrice: price, createdAt: this.clock.now() });
  }

  async remove(userId: number, courseId: number): Promise<void> {
    await this.database.tx.delete(Wish, { userId, courseId });
  }

  async list(userId: number, query: PageQuery): Promise<Page<Course>> {
    const wishes = withCourseDetails(this.listed()).where({ userId }).orderBy('wish.id', 'DESC');
    return (await paginateOld(wishes, query)).map(({ course }) => course);
  }

  /** What a list of cards needs to mark each course as owned or wished for. */
  shelfOf(userId: number): Promise<ShelfResponse> {
    return this.database.row(
      `SELECT ARRAY(SELECT course_id FROM enrollments WHERE user_id = $1 ORDER BY id) AS "enrolledIds",
         ARRAY(SELECT course_id FROM wishes WHERE user_id = $1 ORDER BY id) AS "wishedIds"`,
      [userId],
    );
  }

  /** Hourly, so that a price mistyped and put right tells nobody. */
  async tellOfPriceDrops(): Promise<void> {
    const wishes = await this.listed().where('course.price < wish.knownPrice').limit(BATCH_SIZE).getMany();
    for (const wish of wishes) await this.tellOfPriceDrop(wish);
    if (wishes.length === BATCH_SIZE) await this.tellOfPriceDrops();
  }

  @Transactional()
  private async tellOfPriceDrop({ id, userId, course, knownPrice }: Wish): Promise<void> {
    await this.database.tx.update(Wish, { id }, { knownPrice: course.price });
    const percent = discountPercent(course.price, knownPrice);
    if (!percent) return;
    await this.notifications.notify(userId, `price-drop:${course.id}:${course.price}`, {
      topic: 'specialOffers',
      title: text.title,
      body: text.body,
      values: { course: titleValue(course), percent },
      link: { app: 'storefront', path: `/course/${course.id}`, label: text.open },
    });
  }

  private listed(): SelectQueryBuilder<Wish> {
    return this.database.tx
      .createQueryBuilder(Wish, 'wish')
      .innerJoinAndSelect('wish.course', 'course', `course.status = 'published'`);
  }
}
