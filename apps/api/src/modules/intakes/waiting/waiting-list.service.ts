import { Injectable, type OnModuleInit } from '@nestjs/common';
import {
  ClockService,
  DatabaseService,
  JobsService,
  JobType,
  paginate,
  Transactional,
  type Actor,
  type Page,
  type PageQuery,
} from '../../../platform';
import { EntitlementsService } from '../../access';
import { CoursesService, isOnStaff, type Course, type Intake } from '../../courses';
import { NotificationsService } from '../../notifications';
import { SettingsService } from '../../settings';
import { intakeErrors } from '../intakes.errors';
import { intakeNotification, selfPacedNotification } from '../intakes.notifications';
import type { Seating, Waiter } from '../seats/seating';
import { SeatsService } from '../seats/seats.service';
import { IntakeWaiter } from './intake-waiter.entity';

export const TEND_WAITING_LISTS = new JobType('tend-waiting-lists', '* * * * *');

/** A person waits for a seat in one full intake of a course, or only for news of its next intake. */
@Injectable()
export class WaitingListService implements OnModuleInit {
  constructor(
    private readonly database: DatabaseService,
    private readonly courses: CoursesService,
    private readonly entitlements: EntitlementsService,
    private readonly seats: SeatsService,
    private readonly notifications: NotificationsService,
    private readonly settings: SettingsService,
    private readonly jobs: JobsService,
    private readonly clock: ClockService,
  ) {}

  onModuleInit(): void {
    this.jobs.handle(TEND_WAITING_LISTS, () => this.tendAll());
  }

  /** Joining the same line again keeps their place, and joining another gives it up. */
  @Transactional()
  async join(student: Actor, courseId: number, intakeId: number | null): Promise<void> {
    const userId = student.id;
    await this.courses.lock(courseId);
    const course = await this.courses.getPublished(courseId);
    if (isOnStaff(course, student) || (await this.entitlements.holds(userId, courseId)))
      throw intakeErrors.NO_NEED_TO_WAIT();
    const seating = await this.seats.seatingOf(course);
    const line =
      intakeId === null
        ? seating.waiters.filter((one) => one.intakeId === null)
        : seating.lineFor(seating.get(intakeId));
    if (line.some((waiter) => waiter.userId === userId)) return;
    this.requireReasonToWait(seating, userId, intakeId);
    await this.database.tx.delete(IntakeWaiter, { userId, courseId });
    const knownIntakeIds = seating.inState(['open', 'full']).map(({ id }) => id);
    await this.database.tx.insert(IntakeWaiter, {
      userId,
      courseId,
      intakeId,
      knownIntakeIds,
      createdAt: this.clock.now(),
    });
    await this.seats.offerEmptySeats(courseId);
  }

  /** A seat that was held for them goes to the next in line. */
  @Transactional()
  async leave(userId: number, courseId: number): Promise<void> {
    await this.courses.lock(courseId);
    if ((await this.database.tx.delete(IntakeWaiter, { userId, courseId })).affected)
      await this.seats.offerEmptySeats(courseId);
  }

  async listOf(intakeId: number, query: PageQuery): Promise<Page<IntakeWaiter>> {
    const line = this.database.kysely
      .selectFrom('intakeWaiters')
      .select('id')
      .where('intakeId', '=', intakeId)
      .orderBy('id');
    return this.database.loadPage(IntakeWaiter, await paginate(line, query), { user: true });
  }

  /** Those who waited for this intake now wait for news of the next. The course must be locked. */
  async disband({ id: intakeId }: Intake): Promise<void> {
    await this.database.tx.update(IntakeWaiter, { intakeId }, { intakeId: null, offeredUntil: null });
  }

  /** Catches what only time changes: a payment that failed or lapsed, an offer that ran out, a window that opened or closed. */
  async tendAll(): Promise<void> {
    const waitedFor = await this.database.kysely.selectFrom('intakeWaiters').select('courseId').distinct().execute();
    for (const { courseId } of waitedFor) await this.tend(courseId);
  }

  @Transactional()
  private async tend(courseId: number): Promise<void> {
    await this.courses.lock(courseId);
    const course = await this.courses.get(courseId);
    const before = await this.seats.seatingOf(course);
    await this.dropLapsed(course, before);
    for (const intake of before.inState(['closed', 'ended']))
      if (before.lineFor(intake).length > 0) await this.disband(intake);
    await this.seats.offerEmptySeats(courseId);
    if (this.courses.isOnSale(course)) await this.tellOfOpenings(course, await this.seats.seatingOf(course));
  }

  private requireReasonToWait(seating: Seating, userId: number, intakeId: number | null): void {
    if (intakeId === null) {
      if (seating.intakes.length === 0 || seating.inState(['open'], userId).length > 0)
        throw intakeErrors.SEAT_AVAILABLE();
      return;
    }
    const state = seating.stateOf(seating.get(intakeId), userId);
    if (state === 'open') throw intakeErrors.SEAT_AVAILABLE();
    if (state !== 'full')
      throw state === 'upcoming' ? intakeErrors.INTAKE_NOT_OPEN_YET() : intakeErrors.INTAKE_CLOSED();
  }

  /** Someone who began to pay in time keeps their turn until the payment is decided. */
  private async dropLapsed(course: Course, seating: Seating): Promise<void> {
    const { timezone } = await this.settings.get();
    for (const { id, userId, intakeId, offeredUntil } of seating.waiters) {
      if (intakeId === null || !offeredUntil || offeredUntil > this.clock.now() || seating.isPaying(userId)) continue;
      await this.database.tx.delete(IntakeWaiter, { id });
      await this.notifications.notify(
        userId,
        `seat:${id}:lapsed`,
        intakeNotification('lapsed', course, seating.get(intakeId), timezone),
      );
    }
  }

  /** Whoever waited only for news has had it, and leaves the list. Whoever is in a line stays in it. */
  private async tellOfOpenings(course: Course, seating: Seating): Promise<void> {
    const { tx } = this.database;
    const open = seating.inState(['open']);
    const { timezone } = await this.settings.get();
    const isNewsTo = (waiter: Waiter, { id }: Intake): boolean =>
      waiter.intakeId === null || !waiter.knownIntakeIds.includes(id);
    for (const waiter of seating.waiters) {
      const { id, userId, intakeId, knownIntakeIds } = waiter;
      const intake = open.find((candidate) => isNewsTo(waiter, candidate));
      if (!intake && course.hasIntakes) continue;
      const news = intake ? intakeNotification('opened', course, intake, timezone) : selfPacedNotification(course);
      await this.notifications.notify(userId, `intake-open:${id}:${intake?.id ?? 'none'}`, news);
      if (intake && intakeId !== null)
        await tx.update(IntakeWaiter, { id }, { knownIntakeIds: [...knownIntakeIds, intake.id] });
      else await tx.delete(IntakeWaiter, { id });
    }
  }
}
