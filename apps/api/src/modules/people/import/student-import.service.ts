import { Injectable, type OnModuleInit } from '@nestjs/common';
import { JobsService, JobType, Transactional, type Actor } from '../../../platform';
import { AuditService } from '../../audit';
import { InvitationsService } from '../../auth';
import { CoursesService, type Course } from '../../courses';
import { CourseGrantsService } from '../../payments';
import { SettingsService } from '../../settings';
import { InvitedUsersService, UsersService, type Invitee } from '../../users';
import type { ImportStudentsQuery } from '../people.requests';
import type { ImportedStudentResponse } from '../people.responses';

interface Welcome {
  courseId: number | null;
  intakeId?: number;
  invite: boolean;
}

const WELCOME_STUDENTS = new JobType<Welcome & { userIds: number[] }>('welcome-imported-students');

/** Small enough that other requests get their turn, even on the embedded database's one connection. */
const BATCH_SIZE = 1000;

/** The request makes the accounts, and jobs enrol and invite. Running it again finishes an import that was interrupted. */
@Injectable()
export class StudentImportService implements OnModuleInit {
  constructor(
    private readonly users: UsersService,
    private readonly settings: SettingsService,
    private readonly invited: InvitedUsersService,
    private readonly invitations: InvitationsService,
    private readonly courses: CoursesService,
    private readonly grants: CourseGrantsService,
    private readonly audit: AuditService,
    private readonly jobs: JobsService,
  ) {}

  onModuleInit(): void {
    this.jobs.handle(WELCOME_STUDENTS, async ({ userIds, courseId, intakeId, invite }, stopping) => {
      const course = courseId === null ? null : await this.courses.get(courseId);
      for (const userId of userIds) {
        stopping.throwIfAborted();
        await this.welcome(userId, course, intakeId, invite);
      }
    });
  }

  async run(admin: Actor, students: Invitee[], query: ImportStudentsQuery): Promise<ImportedStudentResponse[]> {
    const { dryRun = false, courseId = null, invite = true } = query;
    const intakeId = courseId === null ? undefined : await this.intakeFor(students, courseId, query.intakeId);
    const rows: ImportedStudentResponse[] = [];
    for (let start = 0; start < students.length; start += BATCH_SIZE) {
      const batch = students.slice(start, start + BATCH_SIZE);
      rows.push(...(await (dryRun ? this.preview(batch) : this.save(admin, batch, { courseId, intakeId, invite }))));
    }
    return rows;
  }

  private async intakeFor(
    students: Invitee[],
    courseId: number,
    named: number | undefined,
  ): Promise<number | undefined> {
    const course = await this.grants.getGrantable(courseId);
    if (!course.hasIntakes && named === undefined) return undefined;
    const userIds = [...(await this.invited.idsOf(students)).values()];
    return this.grants.intakeForMany(course, named, userIds, students.length - userIds.length);
  }

  private async preview(batch: Invitee[]): Promise<ImportedStudentResponse[]> {
    const existing = await this.invited.idsOf(batch);
    return batch.map((student) => ({ ...student, isNew: !existing.has(student.email) }));
  }

  @Transactional()
  private async save(admin: Actor, batch: Invitee[], welcome: Welcome): Promise<ImportedStudentResponse[]> {
    const { courseId, invite } = welcome;
    const created = await this.invited.createMissing(batch, (await this.settings.get()).defaultLanguage);
    const userIds = [...(await this.invited.idsOf(batch)).values()];
    if (invite || courseId !== null) await this.jobs.enqueue(WELCOME_STUDENTS, { ...welcome, userIds });
    await this.audit.record(admin, 'user.imported_students', 0, {
      rows: batch.length,
      created: created.size,
      courseId,
    });
    return batch.map((student) => ({ ...student, isNew: created.has(student.email) }));
  }

  @Transactional()
  private async welcome(
    userId: number,
    course: Course | null,
    intakeId: number | undefined,
    invite: boolean,
  ): Promise<void> {
    const user = await this.users.lock(userId);
    if (user.deletedAt) return;
    if (course) await this.grants.grantInBulk(user, course, intakeId);
    if (invite) await this.invitations.sendIfNeeded(user);
  }
}
