import { MAX_INTAKES } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import {
  ClockService,
  DatabaseService,
  EventsService,
  givenFields,
  Transactional,
  type Actor,
} from '../../../platform';
import { EntitlementsService, IntakeMembersService, PathService, TermsService } from '../../access';
import { AuditService } from '../../audit';
import { CoursesService, Intake, IntakeRecordsService, type Course } from '../../courses';
import { EnrollmentsService, ProgressOutdated } from '../../enrollments';
import { NotificationsService } from '../../notifications';
import { SettingsService } from '../../settings';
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

const takenIn = (intake: Intake, seating: Seating): number =>
  seating.studentsIn(intake) + seating.holdersIn(intake).size;

/** What a course's staff do to its intakes. */
@Injectable()
export class IntakesService {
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
    private readonly clock: ClockService,
  ) {}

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
    return this.records.add({ ...dates, courseId, name, seats, createdAt: this.clock.now() });
  }

  @Transactional()
  async update(teacher: Actor, id: number, request: UpdateIntakeRequest): Promise<void> {
    const { course, intake, seating } = await this.lockTaught(teacher, id);
    const { name, seats } = request;
    const taken = takenIn(intake, seating);
    if (seats && seats < taken) throw intakeErrors.SEATS_ALREADY_TAKEN({ taken });
    const changes = { ...(await this.dates.after(request, intake)), ...givenFields({ name, seats }) };
    await this.records.change(intake, changes);
    if (changes.startsAt.getTime() !== intake.startsAt.getTime())
      await this.followStart(teacher, course, { ...intake, ...changes }, intake.startsAt);
    // A class for everyone counts for a student only until their intake ends.
    else if (changes.endsAt?.getTime() !== intake.endsAt?.getTime()) await this.courses.noteCurriculumChange(course.id);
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
    const { course, intake, seating } = await this.lockTaught(teacher, id);
    const courseId = course.id;
    if (!(await this.entitlements.holds(userId, courseId))) throw intakeErrors.STUDENT_NOT_IN_COURSE();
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
    if (fromId !== null)
      await this.terms.followStart([userId], courseId, seating.get(fromId).startsAt, intake.startsAt);
    await this.terms.holdUntil(userId, courseId, intake.startsAt);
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
    return Boolean(enrollment?.completedAt ?? tally?.isFinished);
  }

  private async followStart(teacher: Actor, course: Course, intake: Intake, was: Date): Promise<void> {
    const userIds = await this.members.userIdsOf(intake.id);
    if (userIds.length === 0) return;
    await this.terms.followStart(userIds, course.id, was, intake.startsAt);
    // Which live classes count for a student depends on their start.
    await this.courses.noteCurriculumChange(course.id);
    await this.tell(userIds, 'rescheduled', course, intake);
    await this.audit.record(teacher, 'course.intake_rescheduled', course.id, { intakeId: intake.id });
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
