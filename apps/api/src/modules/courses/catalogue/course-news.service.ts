import { Injectable, type OnModuleInit } from '@nestjs/common';
import { JobsService, JobType, Transactional } from '../../../platform';
import { NotificationsService } from '../../notifications';
import { UsersService } from '../../users';
import { newCourseNotification } from '../courses.notifications';
import { CoursesService } from '../courses.service';
import { membersOf } from '../staff/course-roles';

const ANNOUNCE_COURSE = new JobType<{ courseId: number; afterUserId: number }>('announce-course');
const BATCH_SIZE = 100;

/** Announces a newly approved course to the people who asked for such news. Each job tells one batch of them. */
@Injectable()
export class CourseNewsService implements OnModuleInit {
  constructor(
    private readonly courses: CoursesService,
    private readonly users: UsersService,
    private readonly notifications: NotificationsService,
    private readonly jobs: JobsService,
  ) {}

  onModuleInit(): void {
    this.jobs.handle(ANNOUNCE_COURSE, ({ courseId, afterUserId }) => this.tellBatch(courseId, afterUserId));
  }

  announce(courseId: number, afterUserId = 0): Promise<void> {
    return this.jobs.enqueue(ANNOUNCE_COURSE, { courseId, afterUserId });
  }

  @Transactional()
  private async tellBatch(courseId: number, afterUserId: number): Promise<void> {
    const course = await this.courses.get(courseId);
    if (course.status !== 'published') return;
    const ids = await this.users.subscriberIds('newCourses', afterUserId, BATCH_SIZE);
    for (const id of ids.filter((candidate) => !membersOf(course).includes(candidate))) {
      await this.notifications.notify(id, `new-course:${courseId}`, newCourseNotification(course));
    }
    if (ids.length === BATCH_SIZE) await this.announce(courseId, ids.at(-1));
  }
}
