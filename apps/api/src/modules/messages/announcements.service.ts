import { randomUUID } from 'node:crypto';
import { searchDocument } from '@mirqat/domain';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import type { SelectQueryBuilder } from 'typeorm';
import {
  ClockService,
  DatabaseService,
  JobsService,
  JobType,
  paginateOld,
  RateLimitsService,
  Transactional,
  type Actor,
  type Page,
  type PageQuery,
  type RateLimit,
} from '../../platform';
import { CoursesService } from '../courses';
import { NotificationsService } from '../notifications';
import { Announcement, DirectMessage } from './messages.entities';
import { messageErrors } from './messages.errors';
import type { AnnounceRequest } from './messages.requests';
import { presentAnnouncement, type AnnouncementResponse } from './messages.responses';
import { announcementNotification } from './messages.notifications';

interface Batch {
  id: number;
  afterUserId: number;
}

const DELIVER_ANNOUNCEMENT = new JobType<Batch>('deliver-announcement');
/** Small enough that a batch never holds the database for long. */
export const ANNOUNCEMENT_BATCH_SIZE = 50;
/** For each teacher, since every one may mail a whole class. */
const ANNOUNCEMENTS: RateLimit = { name: 'announcements', attempts: 20, perSeconds: 60 * 60 };

@Injectable()
export class AnnouncementsService implements OnModuleInit {
  constructor(
    private readonly database: DatabaseService,
    private readonly courses: CoursesService,
    private readonly notifications: NotificationsService,
    private readonly jobs: JobsService,
    private readonly limits: RateLimitsService,
    private readonly clock: ClockService,
  ) {}

  onModuleInit(): void {
    this.jobs.handle(DELIVER_ANNOUNCEMENT, (batch) => this.deliver(batch));
  }

  @Transactional()
  async announce(teacher: Actor, request: AnnounceRequest): Promise<AnnouncementResponse> {
    const course = await this.courses.getTaught(teacher, request.courseId);
    if (course.enrollmentCount === 0) throw messageErrors.NOBODY_TO_ANNOUNCE_TO();
    await this.limits.spend(ANNOUNCEMENTS, teacher.id);
    const { id } = await this.database.tx.save(
      this.database.tx.create(Announcement, { ...request, teacherId: teacher.id, sentAt: this.clock.now() }),
    );
    await this.jobs.enqueue(DELIVER_ANNOUNCEMENT, { id, afterUserId: 0 });
    return presentAnnouncement(await this.newestFirst().where({ id }).getOneOrFail());
  }

  async list(teacher: Actor, query: PageQuery): Promise<Page<AnnouncementResponse>> {
    const page = await paginateOld(this.newestFirst().where({ teacherId: teacher.id }), query);
    const counts = await this.database.rows<{ id: number; recipients: number; readers: number }>(
      `SELECT announcement_id AS id, count(*) AS recipients, count(read_at) AS readers
       FROM messages WHERE announcement_id = ANY($1) GROUP BY announcement_id`,
      [page.items.map(({ id }) => id)],
    );
    return page.map((one) =>
      presentAnnouncement(
        one,
        counts.find(({ id }) => id === one.id),
      ),
    );
  }

  /** Copies it to the next batch of students, and queues the batch after. Running it twice reaches nobody twice. */
  @Transactional()
  async deliver({ id, afterUserId }: Batch): Promise<void> {
    const announcement = await this.newestFirst().where({ id }).getOne();
    if (!announcement || announcement.deliveredAt) return;
    const { teacherId, courseId, subject, content, sentAt } = announcement;
    const students = await this.database.rows<{ studentId: number }>(
      `SELECT user_id AS "studentId" FROM enrollments JOIN users ON users.id = user_id AND deleted_at IS NULL
       WHERE course_id = $1 AND user_id > $2 AND enrolled_at <= $3 ORDER BY user_id LIMIT $4`,
      [courseId, afterUserId, sentAt, ANNOUNCEMENT_BATCH_SIZE],
    );
    const copy = { teacherId, courseId, subject, content, sentAt, searchText: searchDocument(subject, content) };
    for (const { studentId } of students) {
      const messageId = await this.database.insertUnlessTaken(DirectMessage, {
        ...copy,
        studentId,
        announcementId: id,
        isFromTeacher: true,
        thread: randomUUID(),
      });
      if (messageId !== null)
        await this.notifications.notify(
          studentId,
          `announcement:${id}`,
          announcementNotification(announcement, messageId),
        );
    }
    const last = students[ANNOUNCEMENT_BATCH_SIZE - 1];
    if (last) await this.jobs.enqueue(DELIVER_ANNOUNCEMENT, { id, afterUserId: last.studentId });
    else await this.database.tx.update(Announcement, { id }, { deliveredAt: this.clock.now() });
  }

  private newestFirst(): SelectQueryBuilder<Announcement> {
    return this.database.tx
      .createQueryBuilder(Announcement, 'announcement')
      .innerJoinAndSelect('announcement.course', 'course')
      .orderBy('announcement.id', 'DESC');
  }
}
