import { discountPercent } from '@mirqat/domain';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { sql } from 'kysely';
import {
  arrayOf,
  ClockService,
  DatabaseService,
  EventsService,
  JobsService,
  JobType,
  paginate,
  Transactional,
  type Page,
  type PageQuery,
  type Select,
} from '../../platform';
import { EntitlementsService } from '../access';
import { Course, COURSE_DETAILS, CoursesService } from '../courses';
import { NotificationsService } from '../notifications';
import type { ShelfResponse } from './enrollments.responses';
import { Enrolled, EnrollmentsService } from './enrollments.service';
import { Wish } from './wish.entity';
import { priceDropNotification } from './wishlist.notifications';

const TELL_OF_PRICE_DROPS = new JobType('tell-of-price-drops', '7 * * * *');
const BATCH_SIZE = 100;

@Injectable()
export class WishlistService implements OnModuleInit {
  constructor(
    private readonly database: DatabaseService,
    private readonly courses: CoursesService,
    private readonly entitlements: EntitlementsService,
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
    if (await this.entitlements.holds(userId, courseId)) return;
    await this.database.insertUnlessTaken(Wish, { userId, courseId, knownPrice: price, createdAt: this.clock.now() });
  }

  async remove(userId: number, courseId: number): Promise<void> {
    await this.database.tx.delete(Wish, { userId, courseId });
  }

  async list(userId: number, query: PageQuery): Promise<Page<Course>> {
    const wished = this.listed().select('courses.id').where('userId', '=', userId).orderBy('wishes.id', 'desc');
    return this.database.loadPage(Course, await paginate(wished, query), COURSE_DETAILS);
  }

  /** What a list of cards needs to mark each course as owned or wished for. */
  shelfOf(userId: number): Promise<ShelfResponse> {
    const { kysely } = this.database;
    const owned = this.enrollments.current().select('courseId').where('userId', '=', userId).orderBy('id');
    const wished = kysely.selectFrom('wishes').select('courseId').where('userId', '=', userId).orderBy('id');
    return kysely
      .selectNoFrom([arrayOf(owned).as('enrolledIds'), arrayOf(wished).as('wishedIds')])
      .executeTakeFirstOrThrow();
  }

  /** Hourly, so that a price mistyped and put right tells nobody. */
  async tellOfPriceDrops(): Promise<void> {
    const cheaper = this.listed().select('wishes.id').whereRef('price', '<', 'knownPrice');
    const batch = await cheaper.limit(BATCH_SIZE).execute();
    for (const wish of await this.database.load(Wish, batch, { course: true })) await this.tellOfPriceDrop(wish);
    if (batch.length === BATCH_SIZE) await this.tellOfPriceDrops();
  }

  @Transactional()
  private async tellOfPriceDrop({ id, userId, course, knownPrice }: Wish): Promise<void> {
    await this.database.tx.update(Wish, { id }, { knownPrice: course.price });
    const percent = discountPercent(course.price, knownPrice);
    if (!percent) return;
    const cause = `price-drop:${course.id}:${course.price}`;
    await this.notifications.notify(userId, cause, priceDropNotification(course, percent));
  }

  private listed(): Select<'wishes' | 'courses'> {
    return this.database.kysely
      .selectFrom('wishes')
      .innerJoin('courses', 'courses.id', 'wishes.courseId')
      .where('courses.status', '=', sql.lit('published'));
  }
}
