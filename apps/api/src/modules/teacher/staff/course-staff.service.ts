import { MAX_STAFF, type StaffRole } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import {
  DatabaseService,
  RateLimitsService,
  Transactional,
  unguessableCode,
  type Actor,
  type RateLimit,
} from '../../../platform';
import { AuditService } from '../../audit';
import {
  courseErrors,
  CoursesService,
  mayGovern,
  membersOf,
  StaffNoticesService,
  StaffRecordsService,
  type Course,
} from '../../courses';
import { EnrollmentsService } from '../../enrollments';
import { NotificationsService } from '../../notifications';
import { User, UsersService } from '../../users';
import { staffErrors } from './staff.errors';
import { leftNotification, roleNotification } from './staff.notifications';
import type { AddStaffRequest } from './staff.requests';
import { presentStaffMember, type StaffMemberResponse } from './staff.responses';

/** For each caller, because every change mails somebody. */
const STAFF_CHANGES: RateLimit = { name: 'staff-changes', attempts: 200, perSeconds: 60 * 60 };

/** Adds, changes and removes a course's co-teachers and assistants. */
@Injectable()
export class CourseStaffService {
  constructor(
    private readonly database: DatabaseService,
    private readonly courses: CoursesService,
    private readonly records: StaffRecordsService,
    private readonly enrollments: EnrollmentsService,
    private readonly users: UsersService,
    private readonly notifications: NotificationsService,
    private readonly notices: StaffNoticesService,
    private readonly audit: AuditService,
    private readonly limits: RateLimitsService,
  ) {}

  async list(member: Actor, courseId: number): Promise<StaffMemberResponse[]> {
    const course = await this.courses.getStaffed(member, courseId);
    const people = await this.database.load(
      User,
      membersOf(course).map((id) => ({ id })),
    );
    return people.map((user) => presentStaffMember(course, user));
  }

  @Transactional()
  async add(owner: Actor, courseId: number, { identifier, role }: AddStaffRequest): Promise<StaffMemberResponse> {
    await this.courses.getGoverned(owner, courseId);
    await this.limits.spend(STAFF_CHANGES, owner.id);
    const user = await this.lockCandidate(owner, identifier);
    await this.courses.lock(courseId);
    const course = await this.courses.getGoverned(owner, courseId);
    if (membersOf(course).includes(user.id)) throw staffErrors.ALREADY_ON_STAFF();
    if (course.coTeacherIds.length + course.assistantIds.length >= MAX_STAFF)
      throw staffErrors.STAFF_FULL({ max: MAX_STAFF });
    // A graduate may assist. Someone who is still studying would see the keys and mark their own work.
    if ((await this.enrollments.find(user.id, courseId))?.completedAt === null) throw staffErrors.STILL_A_STUDENT();
    return this.appoint(owner, course, user, role);
  }

  @Transactional()
  async change(owner: Actor, courseId: number, userId: number, role: StaffRole): Promise<StaffMemberResponse> {
    await this.courses.getGoverned(owner, courseId);
    const { course, user } = await this.lockMember(owner, courseId, userId);
    const before = presentStaffMember(course, user);
    if (before.role === role) return before;
    await this.limits.spend(STAFF_CHANGES, owner.id);
    return this.appoint(owner, course, user, role);
  }

  /** Anyone may remove themselves. It works in a deleted course too, whose staff still see its students' work. */
  @Transactional()
  async remove(actor: Actor, courseId: number, userId: number): Promise<void> {
    const isLeaving = actor.id === userId;
    if (!mayGovern(await this.courses.getStaffed(actor, courseId), actor) && !isLeaving)
      throw courseErrors.OWNER_ONLY();
    const { course, user } = await this.lockMember(actor, courseId, userId);
    await this.records.set(courseId, userId, null);
    await this.audit.record(actor, 'course.staff_removed', courseId, { userId });
    const cause = `staff:${unguessableCode()}`;
    if (isLeaving) await this.notices.notify(course, cause, leftNotification(course, user), 'owner');
    else await this.notifications.notify(userId, cause, roleNotification(course, null));
  }

  private async appoint(owner: Actor, course: Course, user: User, role: StaffRole): Promise<StaffMemberResponse> {
    if (role === 'co_teacher' && user.role !== 'teacher') throw staffErrors.CO_TEACHER_NOT_APPROVED();
    await this.records.set(course.id, user.id, role);
    await this.audit.record(owner, `course.${role}_appointed`, course.id, { userId: user.id });
    await this.notifications.notify(user.id, `staff:${unguessableCode()}`, roleNotification(course, role));
    return presentStaffMember(await this.courses.get(course.id), user);
  }

  /**
   * A teacher can add only those whom the academy has approved, as teachers or as assistants. Any other account gets
   * the same answer as a missing one, so that the route does not tell who the site's students are.
   */
  private async lockCandidate({ hasAdminPowers }: Actor, identifier: string): Promise<User> {
    const found = await this.users.findByIdentifier(identifier);
    const user = found && (await this.users.lockExisting(found.id));
    const isEligible = hasAdminPowers ? user?.role !== 'admin' : user?.role === 'teacher' || user?.isAssistant;
    if (user && isEligible && !user.suspendedAt) return user;
    throw hasAdminPowers ? staffErrors.NO_SUCH_ACCOUNT() : staffErrors.NO_SUCH_TEACHER();
  }

  private async lockMember(actor: Actor, courseId: number, userId: number): Promise<{ course: Course; user: User }> {
    const requireAdded = async (): Promise<Course> => {
      const course = await this.courses.getStaffed(actor, courseId);
      if (userId === course.teacherId || !membersOf(course).includes(userId)) throw staffErrors.NOT_ON_STAFF();
      return course;
    };
    await requireAdded();
    const user = await this.users.lockExisting(userId);
    await this.courses.lock(courseId);
    // Read again: it may have changed while this waited for the locks.
    return { course: await requireAdded(), user };
  }
}
