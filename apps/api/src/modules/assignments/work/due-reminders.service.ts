import { Injectable, type OnModuleInit } from '@nestjs/common';
import {
  ClockService,
  DatabaseService,
  DAY_MS,
  inBatches,
  JobsService,
  JobType,
  type Row,
  type Select,
} from '../../../platform';
import { PathService } from '../../access';
import { EnrollmentsService } from '../../enrollments';
import { NotificationsService } from '../../notifications';
import { dueSoonNotification } from '../assignments.notifications';
import { dueDateOf } from '../assignments.service';

const REMIND_OF_DUE_WORK = new JobType('remind-of-due-work', '17 * * * *');

type Due = Pick<Row<'assignments'>, 'id' | 'courseId' | 'title' | 'dueAt' | 'dueAfterDays'>;

/** Reminds a student, in the last day, of an assignment that is open to them and that they have not handed in. */
@Injectable()
export class DueRemindersService implements OnModuleInit {
  constructor(
    private readonly database: DatabaseService,
    private readonly enrollments: EnrollmentsService,
    private readonly path: PathService,
    private readonly notifications: NotificationsService,
    private readonly jobs: JobsService,
    private readonly clock: ClockService,
  ) {}

  onModuleInit(): void {
    this.jobs.handle(REMIND_OF_DUE_WORK, () => this.remind());
  }

  async remind(): Promise<void> {
    const now = this.clock.now();
    const tomorrow = new Date(now.getTime() + DAY_MS);
    const assignments = await this.database.kysely
      .selectFrom('assignments')
      .select(['id', 'courseId', 'title', 'dueAt', 'dueAfterDays'])
      .where('isPublished', '=', true)
      .where((eb) => eb('dueAfterDays', 'is not', null).or(eb.between('dueAt', now, tomorrow)))
      .execute();
    for (const assignment of assignments)
      for await (const batch of inBatches(this.likelyStudents(assignment, now), 'enrollments.id')) {
        const userIds = batch.map(({ userId }) => userId);
        if (userIds.length > 0) await this.remindOf(assignment, userIds, now);
      }
  }

  private async remindOf(assignment: Due, userIds: number[], now: Date): Promise<void> {
    const { id, courseId, dueAfterDays } = assignment;
    for (const [userId, steps] of await this.path.ofMany({ id: courseId }, userIds)) {
      const step = steps.find(({ kind, subjectId }) => kind === 'assignment' && subjectId === id);
      if (!step || step.lock || step.isDone) continue;
      const due = dueDateOf(assignment, dueAfterDays === null ? null : await this.path.startOf(courseId, userId));
      if (due && due > now && due.getTime() <= now.getTime() + DAY_MS)
        await this.notifications.notify(userId, `due-soon:${id}:${due.getTime()}`, dueSoonNotification(assignment));
    }
  }

  /** With due days, only those who began, or whose intake began, about that long ago. */
  private likelyStudents(
    { id, courseId, dueAfterDays }: Due,
    now: Date,
  ): Select<'enrollments', { id: number; userId: number }> {
    const { kysely } = this.database;
    const students = this.enrollments
      .current()
      .select(['enrollments.id', 'enrollments.userId'])
      .where('enrollments.courseId', '=', courseId)
      .where(
        'enrollments.userId',
        'not in',
        kysely.selectFrom('submissions').select('userId').where('assignmentId', '=', id),
      );
    if (dueAfterDays === null) return students;
    const from = new Date(now.getTime() - dueAfterDays * DAY_MS);
    const to = new Date(from.getTime() + DAY_MS);
    const members = kysely
      .selectFrom('intakeMembers')
      .innerJoin('intakes', 'intakes.id', 'intakeMembers.intakeId')
      .select('intakeMembers.userId')
      .where('intakes.courseId', '=', courseId)
      .where((eb) => eb.between('intakes.startsAt', from, to));
    return students.where((eb) =>
      eb.between('enrollments.enrolledAt', from, to).or('enrollments.userId', 'in', members),
    );
  }
}
