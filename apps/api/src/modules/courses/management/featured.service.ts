import { Injectable } from '@nestjs/common';
import { In, IsNull, Not } from 'typeorm';
import {
  DatabaseService,
  defineErrors,
  isAmong,
  placeIn,
  revisionOf,
  Transactional,
  type Actor,
} from '../../../platform';
import { AuditService } from '../../audit';
import { TeacherProfile, UsersService } from '../../users';
import { CatalogueService } from '../catalogue/catalogue.service';
import { Course } from '../course.entity';
import { presentCourse } from '../courses.responses';
import { TeacherDirectoryService } from '../teachers/teacher-directory.service';
import type { FeaturedResponse } from './admin-catalogue.responses';

const errors = defineErrors({
  COURSE_NOT_FEATURABLE: {
    status: 400,
    field: 'ids',
    ar: 'لا تُختار للصفحة الرئيسية إلا دورة منشورة',
    en: 'Only a published course can be featured',
  },
  TEACHER_NOT_FEATURABLE: {
    status: 400,
    field: 'ids',
    ar: 'لا يُختار للصفحة الرئيسية إلا مدرس له دورة منشورة',
    en: 'Only a teacher who has a published course can be featured',
  },
});

/** An admin's choices for the home page. Each list is replaced whole. */
@Injectable()
export class FeaturedService {
  constructor(
    private readonly database: DatabaseService,
    private readonly catalogue: CatalogueService,
    private readonly teachers: TeacherDirectoryService,
    private readonly users: UsersService,
    private readonly audit: AuditService,
  ) {}

  async get(): Promise<FeaturedResponse> {
    const [courses, teachers] = [await this.catalogue.featured(), await this.teachers.featured()];
    const chosen = await this.database.tx.findBy(TeacherProfile, { featuredRank: Not(IsNull()) });
    const shown = {
      courses: courses.map((course) => ({ ...presentCourse(course), isChosen: course.featuredRank !== null })),
      teachers: teachers.map((teacher) => ({
        ...teacher,
        isChosen: chosen.some(({ userId }) => userId === teacher.id),
      })),
    };
    const choices = [shown.courses, shown.teachers].map((list) =>
      list.flatMap(({ id, isChosen }) => (isChosen ? id : [])),
    );
    return { ...shown, revision: revisionOf(choices) };
  }

  @Transactional()
  async chooseCourses(admin: Actor, ids: number[]): Promise<void> {
    await this.database.lock('featured');
    if ((await this.database.tx.countBy(Course, { id: In(ids), status: 'published' })) < ids.length)
      throw errors.COURSE_NOT_FEATURABLE();
    await this.database.kysely
      .updateTable('courses')
      .set((eb) => ({ featuredRank: placeIn(ids, eb.ref('id')) }))
      .where((eb) => eb('featuredRank', 'is not', null).or(isAmong(eb.ref('id'), ids)))
      .execute();
    await this.audit.record(admin, 'featured.courses_chosen', 0, { ids: ids.join(', ') });
  }

  @Transactional()
  async chooseTeachers(admin: Actor, ids: number[]): Promise<void> {
    await this.database.lock('featured');
    await this.users.rankFeaturedTeachers(ids);
    const featured = await this.get();
    // A teacher who cannot be shown is missing from this list. Throwing rolls the new ranking back.
    if (featured.teachers.filter(({ isChosen }) => isChosen).length < ids.length) throw errors.TEACHER_NOT_FEATURABLE();
    await this.audit.record(admin, 'featured.teachers_chosen', 0, { ids: ids.join(', ') });
  }
}
