import { randomUUID } from 'node:crypto';
import { searchDocument } from '@mirqat/domain';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import {
  ClockService,
  DatabaseService,
  isAmong,
  JobsService,
  JobType,
  paginate,
  RateLimitsService,
  Transactional,
  type Actor,
  type Page,
  type PageQuery,
  type RateLimit,
  type Select,
} from '../../platform';
import { isInAudience } from '../access';
import { chosenIntake, CoursesService, hasTeam, IntakeRecordsService, staffedBy } from '../courses';
import { EnrollmentsService } from '../enrollments';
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
/** The limit is for each teacher, because one announcement mails a whole class. */
const ANNOUNCEMENTS: RateLimit = { name: 'announcements', attempts: 20, perSeconds: 60 * 60 };

@Injectable()
export class AnnouncementsService implements OnModuleInit {
  constructor(
    private readonly database: DatabaseService,
    private readonly enrollments: EnrollmentsService,
    private readonly courses: CoursesService,
    private readonly intakes: IntakeRecordsService,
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
    const intake = request.intakeId ? chosenIntake(await this.intakes.listOf(course.id), request.intakeId) : null;
    const audience = { intakeId: intake?.id ?? null, intakeName: intake?.name ?? null };
    if (intake && !(await this.students(course.id, intake.id).limit(1).executeTakeFirst()))
      throw messageErrors.NOBODY_IN_INTAKE();
    await this.limits.spend(ANNOUNCEMENTS, teacher.id);
    const announcement = await this.database.tx.save(
      this.database.tx.create(Announcement, {
        ...request,
        ...audience,
        teacherId: teacher.id,
        sentAt: this.clock.now(),
      }),
    );
    await this.jobs.enqueue(DELIVER_ANNOUNCEMENT, { id: announcement.id, afterUserId: 0 });
    return presentAnnouncement({ ...announcement, course, deliveredAt: null });
  }

  async list(teacher: Actor, query: PageQuery): Promise<Page<AnnouncementResponse>> {
    const { kysely } = this.database;
    const staffed = kysely
      .selectFrom('courses')
      .select('courses.id')
      .where((eb) => staffedBy(eb, teacher));
    const sent = kysely.selectFrom('announcements').select('id').where('courseId', 'in', staffed);
    const found = await paginate(sent.orderBy('id', 'desc'), query);
    const page = await this.database.loadPage(Announcement, found, { course: true });
    const ids = page.items.map(({ id }) => id);
    const counts = await this.database.kysely
      .selectFrom('messages')
      .select((eb) => [
        'announcementId',
        eb.fn.countAll<number>().as('recipients'),
        eb.fn.count<number>('readAt').as('readers'),
      ])
      .where((eb) => isAmong(eb.ref('announcementId'), ids))
      .groupBy('announcementId')
      .execute();
    return page.map((one) =>
      presentAnnouncement(
        one,
        counts.find(({ announcementId }) => announcementId === one.id),
      ),
    );
  }

  /** Copies it to the next batch of students, and queues the batch after. Running it twice reaches nobody twice. */
  @Transactional()
  async deliver({ id, afterUserId }: Batch): Promise<void> {
    const [announcement] = await this.database.load(Announcement, [{ id }], { course: true });
    if (!announcement || announcement.deliveredAt) return;
    const { teacherId, courseId, intakeId, subject, content, sentAt } = announcement;
    const students = await this.students(courseId, intakeId)
      .where('enrollments.userId', '>', afterUserId)
      .where('enrollments.enrolledAt', '<=', sentAt)
      .orderBy('enrollments.userId')
      .limit(ANNOUNCEMENT_BATCH_SIZE)
      .execute();
    const copy = { teacherId, courseId, subject, content, sentAt, searchText: searchDocument(subject, content) };
    for (const { studentId } of students) {
      const messageId = await this.database.insertUnlessTaken(DirectMessage, {
        ...copy,
        studentId,
        announcementId: id,
        // Answers to an admin's announcement go to the course's staff, since an admin has no mailbox.
        isShared: hasTeam(announcement.course) || teacherId !== announcement.course.teacherId,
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

  private students(courseId: number, intakeId: number | null): Select<'enrollments' | 'users', { studentId: number }> {
    return this.enrollments
      .current()
      .innerJoin('users', 'users.id', 'enrollments.userId')
      .select('enrollments.userId as studentId')
      .where('enrollments.courseId', '=', courseId)
      .where('users.deletedAt', 'is', null)
      .where((eb) => isInAudience(eb.ref('enrollments.userId'), intakeId));
  }
}
