import { featuredFields } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { In } from 'typeorm';
import {
  DatabaseService,
  defineErrors,
  EditRequest,
  Input,
  Output,
  revisionOf,
  Transactional,
  type Actor,
} from '../../../platform';
import { AuditService } from '../../audit';
import { UsersService } from '../../users';
import { CatalogueService } from '../catalogue/catalogue.service';
import { Course } from '../course.entity';
import { CourseResponse, presentCourse } from '../courses.responses';
import { PublicTeacherResponse, TeacherDirectoryService } from '../teachers/teacher-directory.service';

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

export class FeatureCoursesRequest extends EditRequest {
  /** In the order in which they are shown. */
  @Input(featuredFields.courses) ids!: number[];
}

export class FeatureTeachersRequest extends EditRequest {
  @Input(featuredFields.teachers) ids!: number[];
}

class FeaturedCourseResponse extends CourseResponse {
  /** False for one that fills a place by its rating. */
  @Output() isChosen!: boolean;
}

class FeaturedTeacherResponse extends PublicTeacherResponse {
  @Output() isChosen!: boolean;
}

/** What the home page shows now. */
export class FeaturedResponse {
  @Output([FeaturedCourseResponse]) courses!: FeaturedCourseResponse[];
  @Output([FeaturedTeacherResponse]) teachers!: FeaturedTeacherResponse[];
  @Output() revision!: string;
}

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
    const chosen = await this.database.rows<{ id: number }>(
      'SELECT user_id AS id FROM teacher_profiles WHERE featured_rank IS NOT NULL',
    );
    const shown = {
      courses: courses.map((course) => ({ ...presentCourse(course), isChosen: course.featuredRank !== null })),
      teachers: teachers.map((teacher) => ({ ...teacher, isChosen: chosen.some(({ id }) => id === teacher.id) })),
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
    await this.database.rows(
      'UPDATE courses SET featured_rank = array_position($1::int[], id) WHERE featured_rank IS NOT NULL OR id = ANY($1)',
      [ids],
    );
    await this.audit.record(admin, 'featured.courses_chosen', 0, { ids: ids.join(', ') });
  }

  @Transactional()
  async chooseTeachers(admin: Actor, ids: number[]): Promise<void> {
    await this.database.lock('featured');
    await this.users.rankFeaturedTeachers(ids);
    const featured = await this.get();
    // Whoever cannot be shown is missing here, and the refusal undoes the change.
    if (featured.teachers.filter(({ isChosen }) => isChosen).length < ids.length) throw errors.TEACHER_NOT_FEATURABLE();
    await this.audit.record(admin, 'featured.teachers_chosen', 0, { ids: ids.join(', ') });
  }
}
