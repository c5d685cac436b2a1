import type { CourseStatus } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { ClockService, DatabaseService, isAmong, Transactional, type Actor } from '../../../platform';
import { AuditService } from '../../audit';
import { NotificationsService } from '../../notifications';
import { User } from '../../users';
import { CourseAuthoringService, type CourseChanges } from '../authoring/course-authoring.service';
import { CourseFilesService } from '../files/course-files.service';
import { StaffRecordsService } from '../staff/staff-records.service';
import { CourseReviewService } from './course-review.service';
import { Course } from '../course.entity';
import { courseErrors } from '../courses.errors';
import { movedNotification } from '../courses.notifications';
import { CoursesService } from '../courses.service';
import { courseRevision } from '../revisions';

/** A null teacher is the platform. */
export type AdminCourseChanges = CourseChanges & { teacherId?: number | null };

/** What an admin can do to any course. */
@Injectable()
export class CourseManagementService {
  constructor(
    private readonly database: DatabaseService,
    private readonly courses: CoursesService,
    private readonly authoring: CourseAuthoringService,
    private readonly review: CourseReviewService,
    private readonly files: CourseFilesService,
    private readonly staff: StaffRecordsService,
    private readonly notifications: NotificationsService,
    private readonly audit: AuditService,
    private readonly clock: ClockService,
  ) {}

  /** It needs no review, so it is listed at once unless told otherwise. */
  @Transactional()
  async create(admin: Actor, request: AdminCourseChanges): Promise<Course> {
    const { teacherId = null, isPublished = true, ...changes } = request;
    await this.assertTeaches(teacherId);
    const blank = await this.courses.get(await this.authoring.begin(teacherId));
    if (isPublished) await this.setStatus(blank, 'published');
    const course = await this.authoring.save(await this.courses.get(blank.id), admin, changes);
    await this.audit.record(admin, 'course.created', course.id, { price: course.price, teacherId });
    if (teacherId !== null) await this.handTo(teacherId, course);
    return course;
  }

  @Transactional()
  async update(admin: Actor, id: number, request: AdminCourseChanges): Promise<Course> {
    const { teacherId, isPublished, ...changes } = request;
    // An account is locked before a course, and the new owner's is written to if they were on its staff.
    if (teacherId)
      await this.database.kysely
        .selectFrom('users')
        .select('id')
        .where('id', '=', teacherId)
        .forNoKeyUpdate()
        .execute();
    await this.courses.lock(id);
    const before = await this.courses.get(id);
    const isMoving = teacherId !== undefined && teacherId !== before.teacherId;
    if (isMoving) {
      await this.assertTeaches(teacherId);
      if (teacherId !== null) await this.staff.set(id, teacherId, null);
      await this.database.tx.update(Course, { id }, { teacherId });
    }
    // Read again, so that the search text takes the new teacher's name.
    const course = await this.authoring.save(await this.courses.get(id), admin, changes);
    await this.recordEdit(admin, before, course);
    if (isMoving) await this.announceMove(admin, before, course);
    if (isPublished !== undefined) await this.setListed(admin, course, isPublished);
    return this.courses.get(id);
  }

  @Transactional()
  async remove(admin: Actor, id: number): Promise<void> {
    await this.courses.lock(id);
    const course = await this.courses.get(id);
    if (course.status === 'archived') return;
    const outcome = await this.authoring.discard(course);
    await this.audit.record(admin, `course.${outcome}`, id, { title: course.titleAr ?? course.title });
  }

  /** The lock keeps the account from being deleted or demoted before the course is theirs. */
  private async assertTeaches(id: number | null): Promise<void> {
    if (id === null) return;
    const user = await this.database.tx.findOne(User, { where: { id }, lock: { mode: 'pessimistic_read' } });
    if (user?.role !== 'teacher' || user.suspendedAt) throw courseErrors.NOT_A_TEACHER();
  }

  private async recordEdit(admin: Actor, before: Course, after: Course): Promise<void> {
    const { id, price, originalPrice } = after;
    if (price !== before.price || originalPrice !== before.originalPrice)
      await this.audit.record(admin, 'course.price_changed', id, { previousPrice: before.price, price, originalPrice });
    if (courseRevision(after) !== courseRevision(Object.assign(new Course(), before, { price, originalPrice })))
      await this.audit.record(admin, 'course.updated', id);
  }

  /** Each order holds its own teacher and rate, so past sales and their refunds stay with the teacher before. */
  private async announceMove(admin: Actor, { teacherId: previousTeacherId }: Course, course: Course): Promise<void> {
    const { id, teacherId, updatedAt } = course;
    await this.audit.record(admin, 'course.moved', id, { previousTeacherId, teacherId });
    if (teacherId !== null) await this.handTo(teacherId, course);
    if (previousTeacherId !== null)
      await this.notifications.notify(
        previousTeacherId,
        `course-taken:${id}:${updatedAt.getTime()}`,
        movedNotification(course, 'taken'),
      );
  }

  private async handTo(teacherId: number, course: Course): Promise<void> {
    await this.files.handOver(course.id, teacherId, (eb) => eb.not(isAmong(eb.ref('ownerId'), course.coTeacherIds)));
    const key = `course-given:${course.id}:${course.updatedAt.getTime()}`;
    await this.notifications.notify(teacherId, key, movedNotification(course, 'given'));
  }

  private async setListed(admin: Actor, course: Course, isListed: boolean): Promise<void> {
    if (isListed === (course.status === 'published')) return;
    if (isListed && course.teacher && (course.teacher.deletedAt || course.teacher.role !== 'teacher'))
      throw courseErrors.TEACHER_GONE();
    if (isListed && course.status === 'in_review') {
      await this.review.approve(admin, course.id);
      return;
    }
    await this.setStatus(course, isListed ? 'published' : 'unlisted');
    await this.audit.record(admin, isListed ? 'course.listed' : 'course.unlisted', course.id);
  }

  private async setStatus({ id, approvedAt }: Course, status: CourseStatus): Promise<void> {
    await this.database.tx.update(
      Course,
      { id },
      { status, reviewRemarks: null, approvedAt: approvedAt ?? this.clock.now() },
    );
  }
}
