import { SEAT_OFFER_HOURS } from '@mirqat/domain';
import { Injectable, type OnApplicationBootstrap, type OnModuleInit } from '@nestjs/common';
import { ClockService, DatabaseService, EventsService, MINUTE_MS, Registry } from '../../../platform';
import { AccessGained, CourseTakenBack, IntakeMembersService } from '../../access';
import { CoursesService, IntakeRecordsService, type Course, type Intake } from '../../courses';
import { NotificationsService } from '../../notifications';
import { SettingsService } from '../../settings';
import { offerNotification } from '../intakes.notifications';
import { IntakeWaiter } from '../waiting/intake-waiter.entity';
import { Seating, type Reservation } from './seating';

export type { Placer, Reservation } from './seating';

/** The `payments` module answers this. A reservation is a pending order, so it can never outlive one. */
export interface SeatReservations {
  reservationsIn: (courseId: number) => Promise<Reservation[]>;
}

/** Gives and frees seats. Whatever takes a seat must lock the course before it asks for the seating. */
@Injectable()
export class SeatsService implements OnModuleInit, OnApplicationBootstrap {
  readonly reservations = new Registry<{ sales: SeatReservations }>('source of reservations', ['sales']);

  constructor(
    private readonly database: DatabaseService,
    private readonly courses: CoursesService,
    private readonly records: IntakeRecordsService,
    private readonly members: IntakeMembersService,
    private readonly notifications: NotificationsService,
    private readonly settings: SettingsService,
    private readonly events: EventsService,
    private readonly clock: ClockService,
  ) {}

  onModuleInit(): void {
    this.events.on(CourseTakenBack, ({ userId, courseId }) => this.free(userId, courseId));
    this.events.on(AccessGained, ({ userId, courseId }) => this.database.tx.delete(IntakeWaiter, { userId, courseId }));
  }

  onApplicationBootstrap(): void {
    this.reservations.requireAll();
  }

  async seatingOf({ id: courseId, accessTerm: term }: Pick<Course, 'id' | 'accessTerm'>): Promise<Seating> {
    const { kysely } = this.database;
    const counts = await kysely
      .selectFrom('intakeMembers')
      .innerJoin('intakes', 'intakes.id', 'intakeId')
      .select(({ fn }) => ['intakeId', fn.countAll<number>().as('count')])
      .where('intakes.courseId', '=', courseId)
      .groupBy('intakeId')
      .execute();
    return new Seating({
      intakes: await this.records.listOf(courseId),
      memberCounts: new Map(counts.map(({ intakeId, count }) => [intakeId, count])),
      reservations: await this.reservations.get('sales').reservationsIn(courseId),
      waiters: await kysely
        .selectFrom('intakeWaiters')
        .selectAll()
        .where('courseId', '=', courseId)
        .orderBy('id')
        .execute(),
      term,
      timeZone: (await this.settings.get()).timezone,
      now: this.clock.now(),
    });
  }

  async free(userId: number, courseId: number): Promise<void> {
    if ((await this.members.intakeIdOf(userId, courseId)) === null) return;
    await this.members.remove(userId, courseId);
    await this.offerEmptySeats(courseId);
  }

  /** Holds each empty seat for the next in line, and tells them. The course must be locked. */
  async offerEmptySeats(courseId: number): Promise<void> {
    const course = await this.courses.get(courseId);
    if (!this.courses.isOnSale(course)) return;
    const seating = await this.seatingOf(course);
    for (const intake of seating.inState(['open', 'full']))
      for (const { id, userId } of seating.unseatedIn(intake).slice(0, Math.max(0, seating.emptySeatsIn(intake))))
        await this.offer(id, userId, course, intake);
  }

  private async offer(waiterId: number, userId: number, course: Course, intake: Intake): Promise<void> {
    const fullTime = this.clock.now().getTime() + SEAT_OFFER_HOURS * 60 * MINUTE_MS;
    const offeredUntil = new Date(Math.min(fullTime, intake.enrollmentClosesAt.getTime()));
    await this.database.tx.update(IntakeWaiter, { id: waiterId }, { offeredUntil });
    const { timezone } = await this.settings.get();
    await this.notifications.notify(
      userId,
      `seat:${waiterId}:${intake.id}`,
      offerNotification(course, intake, offeredUntil, timezone),
    );
  }
}
