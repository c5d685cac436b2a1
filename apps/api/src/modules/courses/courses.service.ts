import { isComingSoon } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import type { ObjectLiteral, SelectQueryBuilder } from 'typeorm';
import { ClockService, DatabaseService, EntityShape, EventsService, type Actor } from '../../platform';
import { Course } from './course.entity';
import { courseErrors } from './courses.errors';
import { CurriculumChanged } from './courses.events';

const COURSE = new EntityShape(Course, 'course', { teacher: true, category: true, coverFile: true });

/** The relations that `presentCourse` needs. */
export const COURSE_DETAILS = { teacher: true, category: true, coverFile: true } as const;

/** Adds what `presentCourse` needs to a query in which courses go by the alias `course`. */
export function withCourseDetails<Row extends ObjectLiteral>(query: SelectQueryBuilder<Row>): SelectQueryBuilder<Row> {
  return query
    .leftJoinAndSelect('course.teacher', 'teacher')
    .leftJoinAndSelect('course.category', 'category')
    .leftJoinAndSelect('course.coverFile', 'coverFile');
}

export function isTaughtBy(course: Course, actor: Actor | null): boolean {
  return actor?.role === 'teacher' && course.teacherId === actor.id;
}

/** Finds single courses. A course that the caller may not have looks the same as one that does not exist. */
@Injectable()
export class CoursesService {
  constructor(
    private readonly database: DatabaseService,
    private readonly events: EventsService,
    private readonly clock: ClockService,
  ) {}

  async get(id: number): Promise<Course> {
    const [course] = await this.database.find(COURSE, 'course.id = $1', [id]);
    if (!course) throw courseErrors.COURSE_NOT_FOUND();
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

  async getTaught(teacher: Actor, id: number): Promise<Course> {
    const course = await this.get(id);
    if (!isTaughtBy(course, teacher) || course.status === 'archived') throw courseErrors.COURSE_NOT_FOUND();
    return course;
  }

  /** Makes changes to one course, its lessons and its totals take turns. Lock before reading what will change. */
  async lock(id: number): Promise<void> {
    await this.database.rows('SELECT 1 FROM courses WHERE id = $1 FOR NO KEY UPDATE', [id]);
  }

  /** Makes every student's stored progress out of date. The course must be locked. */
  async noteCurriculumChange(id: number): Promise<void> {
    const { version } = await this.database.row<{ version: number }>(
      'UPDATE courses SET curriculum_version = curriculum_version + 1 WHERE id = $1 RETURNING curriculum_version AS version',
      [id],
    );
    await this.events.publish(new CurriculumChanged(id, version));
  }

  async addToEnrollmentCount(id: number, change: number): Promise<void> {
    await this.database.tx.increment(Course, { id }, 'enrollmentCount', change);
  }

  async setRating(id: number, totals: Pick<Course, 'rating' | 'reviewCount'>): Promise<void> {
    await this.database.tx.update(Course, { id }, totals);
  }
}
