import { Injectable } from '@nestjs/common';
import { Clock, Database, Transactional, type Actor } from '../../platform';
import { AuditService } from '../audit';
import { NotificationsService } from '../notifications';
import { CourseNews } from './course-news.service';
import { Course } from './course.entity';
import { courseErrors } from './courses.errors';
import { reviewMessage, submittedMessage } from './courses.messages';
import { CoursesService } from './courses.service';

type Decision = Pick<Course, 'status' | 'reviewRemarks' | 'approvedAt'>;

/** Asking the admins to review a course, and their answer. */
@Injectable()
export class CourseReview {
  constructor(
    private readonly database: Database,
    private readonly courses: CoursesService,
    private readonly notifications: NotificationsService,
    private readonly news: CourseNews,
    private readonly audit: AuditService,
    private readonly clock: Clock,
  ) {}

  /** Withdrawing a draft and sending it again tells them once a day at most. */
  async request(before: Course, course: Course): Promise<void> {
    const round = before.status === 'draft' ? this.clock.now().toISOString().slice(0, 10) : before.updatedAt.getTime();
    await this.notifications.notifyAdmins(`course-submitted:${course.id}:${round}`, submittedMessage(course));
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
        reviewMessage(course),
      );
    }
    return course;
  }
}
