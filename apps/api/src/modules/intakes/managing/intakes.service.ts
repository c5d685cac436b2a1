import { MAX_INTAKES } from '@mirqat/domain';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import {
  ClockService,
  DatabaseService,
  EventsService,
  givenFields,
  JobsService,
  JobType,
  MINUTE_MS,
  Transactional,
  type Actor,
} from '../../../platform';
import { EntitlementsService, IntakeMembersService, PathService, TermsService } from '../../access';
import { AuditService } from '../../audit';
import { CoursesService, Intake, IntakeRecordsService, type Course } from '../../courses';
import { EnrollmentsService, ProgressOutdated } from '../../enrollments';
import { NotificationsService } from '../../notifications';
import { SettingsService } from '../../settings';
import { DeparturesService } from '../../users';
import { intakeErrors } from '../intakes.errors';
import { intakeNotification } from '../intakes.notifications';
import type { CreateIntakeRequest, UpdateIntakeRequest } from '../intakes.requests';
import type { Seating } from '../seats/seating';
import { SeatsService } from '../seats/seats.service';
import { WaitingListService } from '../waiting/waiting-list.service';
import { IntakeDatesService } from './intake-dates.service';

interface Found {
  course: Course;
  intake: Intake;
  seating: Seating;
}

const NOTE_START = new JobType<{ id: number }>('note-intake-start');

const takenIn = (intake: Intake, seating: Seating): number =>
  seating.studentsIn(intake) + seating.holdersIn(intake).size;

/** What a course's staff do to its intakes. */
@Injectable()
export class IntakesService implements OnModuleInit {
  constructor(
    private readonly database: DatabaseService,
    private readonly courses: CoursesService,
    private readonly records: IntakeRecordsService,
    private readonly dates: IntakeDatesService,
    private readonly members: IntakeMembersService,
    private readonly entitlements: EntitlementsService,
    private readonly enrollments: EnrollmentsService,
    private readonly path: PathService,
    private readonly terms: TermsService,
    private readonly seats: SeatsService,
    private readonly waiting: WaitingListService,
    private readonly notifications: NotificationsService,
    private readonly settings: SettingsService,
    private readonly audit: AuditService,
    private readonly events: EventsService,
    private readonly departures: DeparturesService,
    private readonly jobs: JobsService,
    private readonly clock: ClockService,
  ) {}

  onModuleInit(): void {
    this.jobs.handle(NOTE_START, ({ id }) => this.recount(id));
  }

  async getStaffed(member: Actor, id: number): Promise<Found> {
    return this.within(await this.courses.getStaffed(member, await this.courseIdOf(id)), id);
  }

  /** Call it in a transaction. */
  async lockTaught(teacher: Actor, id: number): Promise<Found> {
    const courseId = await this.courseIdOf(id);
    await this.courses.lock(courseId);
    return this.within(await this.courses.getTaught(teacher, courseId), id);
  }

  @Transactional()
  async create(teacher: Actor, courseId: number, request: CreateIntakeRequest): Promise<number> {
    await this.courses.lock(courseId);
    await this.courses.getTaught(teacher, courseId);
    if ((await this.database.tx.countBy(Intake, { courseId })) >= MAX_INTAKES)
      throw intakeErrors.TOO_MANY_INTAKES({ max: MAX_INTAKES });
    const dates = await this.dates.after(request, { startsAt: await this.dates.read(request.startsAt) });
    const { name, seats = null } = request;
    const id = await this.records.add({ ...dates, courseId, name, seats, createdAt: this.clock.now() });
    await this.awaitStart(id, dates.startsAt);
    return id;
  }

  @Transactional()
  async update(teacher: Actor, id: number, request: UpdateIntakeRequest): Promise<void> {
    const { course, intake, seating } = await this.lockTaught(teacher, id);
    const { name, seats } = request;
    const taken = takenIn(intake, seating);
    if (seats && seats < taken) throw intakeErrors.SEATS_ALREADY_TAKEN({ taken });
    const changes = { ...(await this.dates.after(request, intake)), ...givenFields({ name, seats }) };
    await this.records.change(intake, changes);
    const hasNewStart = changes.startsAt.getTime() !== intake.startsAt.getTime();
    if (hasNewStart) await this.followStart(teacher, course, { ...intake, ...changes }, intake.startsAt);
    if (hasNewStart || changes.endsAt?.getTime() !== intake.endsAt?.getTime()) await this.recount(id);
    await this.seats.offerEmptySeats(course.id);
  }

  @Transactional()
  async remove(teacher: Actor, id: number): Promise<void> {
    const { intake, seating } = await this.lockTaught(teacher, id);
    if (takenIn(intake, seating) > 0) throw intakeErrors.INTAKE_HAS_STUDENTS();
    await this.waiting.disband(intake);
    if (!(await this.records.remove(intake))) throw intakeErrors.INTAKE_IN_USE();
  }

  /** From another intake, or from their own pace. Their work stays, and a term of access runs from the new start. */
  @Transactional()
  async moveInto(teacher: Actor, id: number, userId: number, addsSeat = false): Promise<void> {
    // A deleted account keeps its entitlements, and nothing would ever free its seat.
    const student = await this.departures.detain(userId);
    const { course, intake, seating } = await this.lockTaught(teacher, id);
    const courseId = course.id;
    if (!student || !(await this.entitlements.holds(userId, courseId))) throw intakeErrors.STUDENT_NOT_IN_COURSE();
    const fromId = await this.members.intakeIdOf(userId, courseId);
    if (fromId === id) return;
    if (seating.isOver(intake)) throw intakeErrors.INTAKE_OVER();
    if (intake.seats !== null && !seating.hasRoom(id, userId)) {
      if (!addsSeat) throw intakeErrors.INTAKE_FULL();
      await this.records.change(intake, { seats: intake.seats + 1 });
    }
    const hadFinished = await this.hasFinished(courseId, userId);
    await this.members.put(userId, intake);
    // The classes that they missed stay behind, and a certificate cannot be taken back.
    if (!hadFinished && (await this.hasFinished(courseId, userId))) throw intakeErrors.MOVE_WOULD_CERTIFY();
    const was = fromId === null ? null : seating.get(fromId).startsAt;
    await this.terms.followMove(userId, courseId, was, intake.startsAt);
    // Their own term may be shorter than the one that the course sells now.
    if (!(await this.entitlements.holds(userId, courseId))) throw intakeErrors.INTAKE_OVER();
    await this.events.publish(new ProgressOutdated(userId, courseId));
    await this.tell([userId], 'moved', course, intake);
    await this.audit.record(teacher, 'user.intake_changed', userId, { courseId, fromIntakeId: fromId, intakeId: id });
    await this.seats.offerEmptySeats(courseId);
  }

  private async hasFinished(courseId: number, userId: number): Promise<boolean> {
    const [tally] = await this.path.tally(courseId, [userId]);
    const enrollment = await this.enrollments
      .current()
      .select('completedAt')
      .where((eb) => eb.and({ courseId, userId }))
      .executeTakeFirst();
    return Boolean(enrollment?.completedAt ?? tally?.hasDoneAll);
  }

  private async followStart(teacher: Actor, course: Course, intake: Intake, was: Date): Promise<void> {
    await this.awaitStart(intake.id, intake.startsAt);
    const userIds = await this.members.userIdsOf(intake.id);
    if (userIds.length === 0) return;
    await this.terms.followStart(userIds, course.id, was, intake.startsAt);
    await this.tell(userIds, 'rescheduled', course, intake);
    await this.audit.record(teacher, 'course.intake_rescheduled', course.id, { intakeId: intake.id });
  }

  /** Nobody completes the course before their intake begins. The minute allows for the queue's clock being ahead. */
  private async awaitStart(id: number, startsAt: Date): Promise<void> {
    if (startsAt > this.clock.now())
      await this.jobs.enqueue(NOTE_START, { id }, new Date(startsAt.getTime() + MINUTE_MS));
  }

  /** An intake's days decide which live classes count for its students, and whether they can complete the course yet. */
  @Transactional()
  private async recount(id: number): Promise<void> {
    const intake = await this.database.tx.findOneBy(Intake, { id });
    if (!intake || (await this.members.userIdsOf(id)).length === 0) return;
    await this.courses.lock(intake.courseId);
    await this.courses.noteCurriculumChange(intake.courseId);
  }

  private async tell(userIds: number[], kind: 'moved' | 'rescheduled', course: Course, intake: Intake): Promise<void> {
    const news = intakeNotification(kind, course, intake, (await this.settings.get()).timezone);
    const cause = `intake-${kind}:${intake.id}:${intake.startsAt.getTime()}:${this.clock.now().getTime()}`;
    for (const userId of userIds) await this.notifications.notify(userId, cause, news);
  }

  private async courseIdOf(id: number): Promise<number> {
    const intake = await this.database.tx.findOneBy(Intake, { id });
    if (!intake) throw intakeErrors.INTAKE_NOT_FOUND();
    return intake.courseId;
  }

  private async within(course: Course, id: number): Promise<Found> {
    const seating = await this.seats.seatingOf(course);
    return { course, intake: seating.get(id), seating };
  }
}
