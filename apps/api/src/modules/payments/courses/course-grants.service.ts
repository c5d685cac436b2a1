import { Injectable } from '@nestjs/common';
import { In, IsNull, Not } from 'typeorm';
import { ApiError, ClockService, DatabaseService, defineErrors, Transactional, type Actor } from '../../../platform';
import { EntitlementsService } from '../../access';
import { AuditService } from '../../audit';
import { CoursesService, membersOf, type Course } from '../../courses';
import { intakeErrors, SeatsService } from '../../intakes';
import { NotificationsService, type NotificationContent } from '../../notifications';
import { UsersService } from '../../users';
import { OrderOutcomesService } from '../checkout/order-outcomes.service';
import { AdmissionsService } from './admissions.service';
import { grantedNotification, revokedNotification, unseatedNotification } from './course-grants.notifications';
import { OrderLine } from '../orders/order.entities';

const errors = defineErrors({
  COURSE_NOT_GRANTABLE: {
    status: 409,
    field: 'courseId',
    ar: 'لا يمكن التسجيل إلا في دورة منشورة أو مخفية',
    en: 'Only a published or an unlisted course can be given',
  },
  ALREADY_HAS_COURSE: {
    status: 409,
    field: 'courseId',
    ar: 'هذا المستخدم مسجّل في الدورة أو هو مدرسها',
    en: 'This user already has the course, or teaches it',
  },
  ENROLLMENT_NOT_FOUND: {
    status: 404,
    ar: 'المستخدم غير مسجّل في هذه الدورة',
    en: 'The user does not have this course',
  },
  COURSE_WAS_PAID_FOR: {
    status: 409,
    ar: 'دفع المستخدم ثمن هذه الدورة، فلا تُسحب منه إلا باسترداد المبلغ كاملاً من صفحة الطلب.',
    en: 'The user paid for this course. Only a full refund, from the order’s page, takes it away.',
  },
});

/** An admin gives a course or takes it away. No money moves, so the teacher earns nothing and loses nothing. */
@Injectable()
export class CourseGrantsService {
  constructor(
    private readonly database: DatabaseService,
    private readonly users: UsersService,
    private readonly courses: CoursesService,
    private readonly entitlements: EntitlementsService,
    private readonly admissions: AdmissionsService,
    private readonly seats: SeatsService,
    private readonly outcomes: OrderOutcomesService,
    private readonly notifications: NotificationsService,
    private readonly audit: AuditService,
    private readonly clock: ClockService,
  ) {}

  async getGrantable(courseId: number): Promise<Course> {
    const course = await this.courses.get(courseId);
    if (course.status !== 'published' && course.status !== 'unlisted') throw errors.COURSE_NOT_GRANTABLE();
    return course;
  }

  /** The intake that an import fills. It throws unless everyone who needs a seat can have one. */
  async intakeForMany(
    course: Course,
    intakeId: number | undefined,
    userIds: number[],
    newcomers: number,
  ): Promise<number> {
    const seating = await this.seats.seatingOf(course);
    const intake = intakeId === undefined ? seating.choose(intakeId, 'staff') : seating.get(intakeId);
    if (seating.isOver(intake)) throw intakeErrors.INTAKE_OVER();
    const needed = newcomers + userIds.length - (await this.entitlements.holdersAmong(userIds, course.id)).size;
    const left = seating.seatsLeftIn(intake);
    if (needed > left) throw intakeErrors.TOO_FEW_SEATS({ needed, left });
    return intake.id;
  }

  @Transactional()
  async grant(admin: Actor, userId: number, courseId: number, intakeId?: number): Promise<void> {
    await this.users.getExisting(userId);
    const course = await this.getGrantable(courseId);
    if (!(await this.enroll(userId, courseId, intakeId))) throw errors.ALREADY_HAS_COURSE();
    await this.tell(userId, grantedNotification(course), course);
    await this.audit.record(admin, 'user.course_granted', userId, { courseId });
  }

  /** One of an import's many. Someone who has yet to choose a password hears only of their invitation. */
  @Transactional()
  async grantInBulk(user: { id: number; isInvited: boolean }, course: Course, intakeId?: number): Promise<void> {
    try {
      if (!(await this.enroll(user.id, course.id, intakeId))) return;
    } catch (error) {
      // The seats were counted when the file was sent, and buyers may have taken some since.
      if (!(error instanceof ApiError)) throw error;
      return this.notifications.notifyAdmins(`unseated:${course.id}:${user.id}`, unseatedNotification(course, user.id));
    }
    if (!user.isInvited) await this.tell(user.id, grantedNotification(course), course);
  }

  /** What was paid for goes only by refund: the buyer would otherwise have neither the course nor the money. */
  @Transactional()
  async revoke(admin: Actor, userId: number, courseId: number): Promise<void> {
    await this.users.lockExisting(userId);
    if (!(await this.entitlements.holds(userId, courseId))) throw errors.ENROLLMENT_NOT_FOUND();
    const lines = await this.paidLinesOf(userId, [courseId]);
    const endedTerms = await this.entitlements.endedLineIdsOf(userId, courseId);
    const live = lines.filter(({ id }) => !endedTerms.includes(id));
    if (live.some(({ amount }) => amount > 0)) throw errors.COURSE_WAS_PAID_FOR();
    for (const line of live) await this.outcomes.cancelFree(line);
    for (const { id } of live) await this.admissions.withdraw(userId, courseId, { source: 'order_line', sourceId: id });
    await this.admissions.withdraw(userId, courseId, { source: 'gift' });
    const course = await this.courses.get(courseId);
    await this.tell(userId, revokedNotification(course), course);
    await this.audit.record(admin, 'user.course_revoked', userId, { courseId, orderId: live.at(-1)?.orderId ?? null });
  }

  /** The orders that paid for these courses of a learner's, by course. */
  async paidOrderIds(learnerId: number, courseIds: number[]): Promise<Map<number | null, number>> {
    const paid = (await this.paidLinesOf(learnerId, courseIds)).filter(({ amount }) => amount > 0);
    return new Map(paid.map(({ orderId, courseId }) => [courseId, orderId]));
  }

  /** Oldest first. Lines for life and lines for a term are found by an index each. */
  private paidLinesOf(learnerId: number, courseIds: number[]): Promise<OrderLine[]> {
    const paid = { learnerId, courseId: In(courseIds), status: 'paid' as const };
    const where = [
      { ...paid, accessTerm: IsNull() },
      { ...paid, accessTerm: Not(IsNull()) },
    ];
    return this.database.tx.find(OrderLine, { where, order: { id: 'ASC' } });
  }

  /** False if there was nothing to give. A gift lasts as long as a purchase would. */
  private async enroll(userId: number, courseId: number, intakeId: number | undefined): Promise<boolean> {
    await this.courses.lock(courseId);
    const course = await this.courses.get(courseId);
    if (membersOf(course).includes(userId) || (await this.entitlements.holds(userId, courseId))) return false;
    const { intake, accessTerm } = await this.admissions.consider(course, userId, intakeId, 'staff');
    await this.admissions.admit(userId, courseId, { source: 'gift' }, { intakeId: intake?.id ?? null, accessTerm });
    return true;
  }

  private tell(userId: number, message: NotificationContent, course: Course): Promise<void> {
    return this.notifications.notify(userId, `grant:${course.id}:${this.clock.now().getTime()}`, message);
  }
}
