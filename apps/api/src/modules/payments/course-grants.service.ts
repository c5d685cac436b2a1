import { Injectable } from '@nestjs/common';
import { In, MoreThan } from 'typeorm';
import { ClockService, DatabaseService, defineErrors, Transactional, type Actor } from '../../platform';
import { EntitlementsService } from '../access';
import { AuditService } from '../audit';
import { CoursesService, membersOf, type Course } from '../courses';
import { NotificationsService, type NotificationContent } from '../notifications';
import { UsersService } from '../users';
import { OrderOutcomesService } from './checkout/order-outcomes.service';
import { grantedNotification, revokedNotification } from './course-grants.notifications';
import { OrderLine } from './orders/order.entities';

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

  @Transactional()
  async grant(admin: Actor, userId: number, courseId: number): Promise<void> {
    await this.users.getExisting(userId);
    const course = await this.getGrantable(courseId);
    if (!(await this.enroll(userId, course))) throw errors.ALREADY_HAS_COURSE();
    await this.tell(userId, grantedNotification(course), course);
    await this.audit.record(admin, 'user.course_granted', userId, { courseId });
  }

  /** One of an import's many. Someone who has yet to choose a password hears only of their invitation. */
  @Transactional()
  async grantInBulk(user: { id: number; isInvited: boolean }, course: Course): Promise<void> {
    if ((await this.enroll(user.id, course)) && !user.isInvited)
      await this.tell(user.id, grantedNotification(course), course);
  }

  /** What was paid for goes only by refund: the buyer would otherwise have neither the course nor the money. */
  @Transactional()
  async revoke(admin: Actor, userId: number, courseId: number): Promise<void> {
    await this.users.lockExisting(userId);
    if (!(await this.entitlements.holds(userId, courseId))) throw errors.ENROLLMENT_NOT_FOUND();
    const line = await this.database.tx.findOneBy(OrderLine, { learnerId: userId, courseId, status: 'paid' });
    if (line && line.amount > 0) throw errors.COURSE_WAS_PAID_FOR();
    if (line) {
      await this.outcomes.cancelFree(line);
      await this.entitlements.revoke(userId, courseId, { source: 'order_line', sourceId: line.id });
    }
    await this.entitlements.revoke(userId, courseId, { source: 'gift' });
    const course = await this.courses.get(courseId);
    await this.tell(userId, revokedNotification(course), course);
    await this.audit.record(admin, 'user.course_revoked', userId, { courseId, orderId: line?.orderId ?? null });
  }

  /** The orders that paid for these courses of a learner's, by course. */
  async paidOrderIds(learnerId: number, courseIds: number[]): Promise<Map<number | null, number>> {
    const where = { learnerId, courseId: In(courseIds), status: 'paid' as const, amount: MoreThan(0) };
    return new Map(
      (await this.database.tx.findBy(OrderLine, where)).map(({ orderId, courseId }) => [courseId, orderId]),
    );
  }

  /** False if there was nothing to give. */
  private async enroll(userId: number, course: Course): Promise<boolean> {
    await this.courses.lock(course.id);
    if (membersOf(course).includes(userId) || (await this.entitlements.holds(userId, course.id))) return false;
    await this.entitlements.grant(userId, course.id, { source: 'gift' });
    return true;
  }

  private tell(userId: number, message: NotificationContent, course: Course): Promise<void> {
    return this.notifications.notify(userId, `grant:${course.id}:${this.clock.now().getTime()}`, message);
  }
}
