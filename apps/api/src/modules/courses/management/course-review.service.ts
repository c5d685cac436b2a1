import { Injectable } from '@nestjs/common';
import { ClockService, DatabaseService, Transactional, type Actor } from '../../../platform';
import { AuditService } from '../../audit';
import { NotificationsService } from '../../notifications';
import { CourseNewsService } from '../catalogue/course-news.service';
import { Course } from '../course.entity';
import { courseErrors } from '../courses.errors';
import { reviewNotification, submittedNotification } from '../courses.notifications';
import { CoursesService } from '../courses.service';

type Decision = Pick<Course, 'status' | 'reviewRemarks' | 'approvedAt'>;

/** Asking the admins to review a course, and their answer. */
@Injectable()
export class CourseReviewService {
  constructor(
    private readonly database: DatabaseService,
    private readonly courses: CoursesService,
    private readonly notifications: NotificationsService,
    private readonly news: CourseNewsService,
    private readonly audit: AuditService,
    private readonly clock: ClockService,
  ) {}

  /** If a teacher keeps withdrawing and resubmitting a draft, the admins are told at most once a day. */
  async request(before: Course, course: Course): Promise<void> {
    const round = before.status === 'draft' ? this.clock.now().toISOString().slice(0, 10) : before.updatedAt.getTime();
    await this.notifications.notifyAdmins(`course-submitted:${course.id}:${round}`, submittedNotification(course));
  }

  @Transactional()
  async approve(admin: Actor, id: number): Promise<Course> {
    const course = await this.decide(id, { status: 'published', reviewRemarks: null, approvedAt: this.clock.now() });
    await this.audit.record(admin, 'course.approved', id);
    await this.news.announce(id);
    return course;
  }

  @Transactional()
  async requestChanges(admin: Actor, id: number, reason: string): Promise<Course> {
    const course = await this.decide(id, { status: 'changes_requested', reviewRemarks: reason, approvedAt: null });
    await this.audit.record(admin, 'course.changes_requested', id, { reason });
    return course;
  }

  private async decide(id: number, decision: Decision): Promise<Course> {
    const { affected } = await this.database.tx.update(
      Course,
      { id, status: 'in_review' },
      { ...decision, updatedAt: this.clock.now() },
    );
    const course = await this.courses.get(id);
    if (!affected) throw courseErrors.COURSE_NOT_IN_REVIEW();
    if (course.teacherId !== null) {
      await this.notifications.notify(
        course.teacherId,
        `course-${course.status}:${id}:${course.updatedAt.getTime()}`,
        reviewNotification(course),
      );
    }
    return course;
  }
}
