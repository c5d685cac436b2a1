import { isComingSoon } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import {
  ClockService,
  DatabaseService,
  EventsService,
  packEntity,
  prepareQuery,
  unpackEntity,
  type Actor,
  type Placeholders,
} from '../../platform';
import { StoredFile } from '../media';
import { User } from '../users';
import { Category } from './category.entity';
import { Course } from './course.entity';
import { courseErrors } from './courses.errors';
import { CurriculumChanged } from './courses.events';
import { isOnStaff, mayBuild, mayGovern } from './staff/course-roles';

const COURSE_BY_ID = prepareQuery((kysely, { id }: Placeholders<{ id: number }>) =>
  kysely
    .selectFrom('courses')
    .leftJoin('users', 'users.id', 'courses.teacherId')
    .leftJoin('categories', 'categories.id', 'courses.categoryId')
    .leftJoin('files', 'files.id', 'courses.coverFileId')
    .select((eb) => [
      packEntity(Course, eb.table('courses')).as('course'),
      packEntity(User, eb.table('users')).as('teacher'),
      packEntity(Category, eb.table('categories')).as('category'),
      packEntity(StoredFile, eb.table('files')).as('coverFile'),
    ])
    .where('courses.id', '=', id),
);

/** The relations that `presentCourse` needs. */
export const COURSE_DETAILS = { teacher: true, category: true, coverFile: true } as const;

/** Finds single courses. A course that the caller may not have looks the same as one that does not exist. */
@Injectable()
export class CoursesService {
  constructor(
    private readonly database: DatabaseService,
    private readonly events: EventsService,
    private readonly clock: ClockService,
  ) {}

  async get(id: number): Promise<Course> {
    const [row] = await this.database.run(COURSE_BY_ID, { id });
    const course = row && unpackEntity(Course, row.course);
    if (!course) throw courseErrors.COURSE_NOT_FOUND();
    course.teacher = unpackEntity(User, row.teacher);
    course.category = unpackEntity(Category, row.category);
    course.coverFile = unpackEntity(StoredFile, row.coverFile);
    return course;
  }

  async getPublished(id: number): Promise<Course> {
    const course = await this.get(id);
    if (course.status !== 'published') throw courseErrors.COURSE_NOT_FOUND();
    return course;
  }

  /** Whether it can be bought or tried now. */
  isOnSale({ status, lessonCount, classesEndAt }: Course): boolean {
    return status === 'published' && !isComingSoon({ totalLessons: lessonCount, classesEndAt }, this.clock.now());
  }

  async getOnSale(id: number): Promise<Course> {
    const course = await this.getPublished(id);
    if (!this.isOnSale(course)) throw courseErrors.COURSE_COMING_SOON();
    return course;
  }

  /** For changing it. */
  async getTaught(teacher: Actor, id: number): Promise<Course> {
    const course = await this.get(id);
    if (!mayBuild(course, teacher) || course.status === 'archived') throw courseErrors.COURSE_NOT_FOUND();
    return course;
  }

  /** For its price, its staff, and publishing or deleting it. */
  async getGoverned(owner: Actor, id: number): Promise<Course> {
    const course = await this.getViewable(owner, id);
    if (!mayGovern(course, owner)) throw courseErrors.OWNER_ONLY();
    return course;
  }

  /** For reading what `getTaught` changes, which assistants do too. */
  async getViewable(member: Actor, id: number): Promise<Course> {
    const course = await this.getStaffed(member, id);
    if (course.status === 'archived') throw courseErrors.COURSE_NOT_FOUND();
    return course;
  }

  /** For marking and answering, which go on in an archived course. */
  async getStaffed(member: Actor, id: number): Promise<Course> {
    const course = await this.get(id);
    if (!isOnStaff(course, member)) throw courseErrors.COURSE_NOT_FOUND();
    return course;
  }

  /** Makes changes to one course, its lessons and its totals take turns. Lock before reading what will change. */
  async lock(id: number): Promise<void> {
    await this.database.kysely.selectFrom('courses').select('id').where('id', '=', id).forNoKeyUpdate().execute();
  }

  /** Makes every student's stored progress out of date. The course must be locked. */
  async noteCurriculumChange(id: number): Promise<void> {
    const { curriculumVersion: version } = await this.database.kysely
      .updateTable('courses')
      .set((eb) => ({ curriculumVersion: eb('curriculumVersion', '+', 1) }))
      .where('id', '=', id)
      .returning('curriculumVersion')
      .executeTakeFirstOrThrow();
    await this.events.publish(new CurriculumChanged(id, version));
  }

  async addToEnrollmentCount(id: number, change: number): Promise<void> {
    await this.database.kysely
      .updateTable('courses')
      .set((eb) => ({ enrollmentCount: eb('enrollmentCount', '+', change) }))
      .where('id', '=', id)
      .execute();
  }

  async setRating(id: number, totals: Pick<Course, 'rating' | 'reviewCount'>): Promise<void> {
    await this.database.tx.update(Course, { id }, totals);
  }
}
