import type { StaffRole } from '@mirqat/domain';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { DatabaseService, EventsService } from '../../../platform';
import { RoleChanged } from '../../auth';
import { PersonalDataService, personalRecords, UsersService } from '../../users';
import { Course } from '../course.entity';
import { CourseErasing } from '../courses.events';
import { CoursesService } from '../courses.service';
import { CourseFilesService } from '../files/course-files.service';
import { hasMember } from './course-roles';

/** Writes who is on a course's staff. The caller decides who may. No foreign key guards the lists, so this does. */
@Injectable()
export class StaffRecordsService implements OnModuleInit {
  constructor(
    private readonly database: DatabaseService,
    private readonly courses: CoursesService,
    private readonly files: CourseFilesService,
    private readonly users: UsersService,
    private readonly personalData: PersonalDataService,
    private readonly events: EventsService,
  ) {}

  onModuleInit(): void {
    this.events.on(RoleChanged, async ({ user }) => {
      if (user.role !== 'teacher') await this.removeEverywhere(user.id);
    });
    this.events.on(CourseErasing, async ({ courseId }) => {
      for (const userId of (await this.courses.get(courseId)).assistantIds) {
        await this.users.lockExisting(userId);
        await this.set(courseId, userId, null);
      }
    });
    this.personalData.register(
      personalRecords('courses', 'coTeacherIds', {
        name: 'courses_co_taught',
        where: (eb, userId) => eb('coTeacherIds', '@>', eb.val([userId])),
        exported: ['titleAr', 'title'],
        erase: (userId) => this.removeEverywhere(userId),
      }),
      personalRecords('courses', 'assistantIds', {
        name: 'courses_assisted',
        where: (eb, userId) => eb('assistantIds', '@>', eb.val([userId])),
        exported: ['titleAr', 'title'],
        erase: (userId) => this.removeEverywhere(userId),
      }),
    );
  }

  /** Null takes them off the staff. Lock the account and then the course, as deleting an account does. */
  async set(courseId: number, userId: number, role: StaffRole | null): Promise<void> {
    const course = await this.courses.get(courseId);
    const changed = (ids: number[], listed: StaffRole): number[] =>
      role === listed ? [...new Set([...ids, userId])] : ids.filter((id) => id !== userId);
    const coTeacherIds = changed(course.coTeacherIds, 'co_teacher');
    const assistantIds = changed(course.assistantIds, 'assistant');
    await this.database.tx.update(Course, { id: courseId }, { coTeacherIds, assistantIds });
    // Someone who can no longer take a file out of the course must not go on paying for it with their quota.
    if (course.coTeacherIds.includes(userId) && role !== 'co_teacher' && course.teacherId !== null)
      await this.files.handOver(courseId, course.teacherId, (eb) => eb('ownerId', '=', userId));
    const assisted = await this.database.kysely
      .selectFrom('courses')
      .select('id')
      .where((eb) => eb('assistantIds', '@>', eb.val([userId])))
      .limit(1)
      .executeTakeFirst();
    await this.users.change(userId, { isAssistant: assisted !== undefined });
  }

  private async removeEverywhere(userId: number): Promise<void> {
    const courses = await this.database.kysely
      .selectFrom('courses')
      .select('id')
      .where((eb) => hasMember(eb, userId))
      .where('teacherId', 'is distinct from', userId)
      .orderBy('id')
      .forNoKeyUpdate()
      .execute();
    for (const { id } of courses) await this.set(id, userId, null);
  }
}
