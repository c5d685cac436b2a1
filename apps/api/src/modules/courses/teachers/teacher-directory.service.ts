import { MOST_FEATURED } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { sql } from 'kysely';
import {
  arrayOf,
  DatabaseService,
  defineErrors,
  orZero,
  prepareQuery,
  type Placeholders,
  type Queries,
} from '../../../platform';
import { rowsOf, steadyRating } from '../expressions';
import { TEACHER_TOTALS } from './teacher-totals';
import { presentPublicTeacher, type PublicTeacherResponse } from './teachers.responses';

const errors = defineErrors({
  TEACHER_NOT_FOUND: { status: 404, ar: 'المدرس غير موجود', en: 'The teacher was not found' },
});

/** The teachers whom anyone may see, with the figures of their listed courses. */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- Kysely infers the row from the columns.
function publicTeachers(kysely: Queries) {
  return kysely
    .selectFrom('users')
    .innerJoin('teacherProfiles', 'teacherProfiles.userId', 'users.id')
    .crossJoinLateral((eb) =>
      eb
        .selectFrom('courses')
        .select((row) => [
          sql<
            number | null
          >`sum(${row.ref('rating')} * ${row.ref('reviewCount')}) / nullif(${row.fn.sum('reviewCount')}, 0)`.as(
            'rating',
          ),
          row.fn.countAll<number>().as('totalCourses'),
          orZero(row.fn.sum<number>('reviewCount')).as('totalReviews'),
          orZero(row.fn.sum<number>('enrollmentCount')).as('totalEnrollments'),
        ])
        .whereRef('teacherId', '=', 'users.id')
        .where('status', '=', sql.lit('published'))
        .as('totals'),
    )
    .select(['users.id', 'firstName', 'lastName', 'avatarUrl', 'specialization', 'experience', 'bio', 'qualifications'])
    .selectAll('totals')
    .where('role', '=', sql.lit('teacher'))
    .where('suspendedAt', 'is', null);
}

const TEACHER = prepareQuery((kysely, { id }: Placeholders<{ id: number }>) =>
  publicTeachers(kysely).where('users.id', '=', id),
);

/** The ids are ranked first, from the kept totals, so that only the first few teachers are looked up. */
const FEATURED = prepareQuery((kysely) => {
  const ranking = kysely
    .selectFrom(TEACHER_TOTALS)
    .leftJoin('teacherProfiles', (join) => join.onRef('userId', '=', 'teacherId').on('featuredRank', 'is not', null))
    .select('teacherId')
    .where('courses', '>', sql.lit(0))
    .orderBy('featuredRank')
    .orderBy(
      (eb) => steadyRating(sql`${eb.ref('stars')}::float8 / nullif(${eb.ref('reviews')}, 0)`, eb.ref('reviews')),
      'desc',
    )
    .orderBy('enrollments', 'desc')
    .orderBy('teacherId');
  return publicTeachers(kysely)
    .innerJoin(rowsOf(arrayOf(ranking), 'ranked'), 'ranked.ranked', 'users.id')
    .orderBy('ranked.ordinality')
    .limit(sql.lit(MOST_FEATURED.teachers));
});

@Injectable()
export class TeacherDirectoryService {
  constructor(private readonly database: DatabaseService) {}

  async get(id: number): Promise<PublicTeacherResponse> {
    const [teacher] = await this.database.run(TEACHER, { id });
    if (!teacher) throw errors.TEACHER_NOT_FOUND();
    return presentPublicTeacher(teacher);
  }

  /** An admin's choices, then the best rated. */
  async featured(): Promise<PublicTeacherResponse[]> {
    return (await this.database.run(FEATURED, {})).map(presentPublicTeacher);
  }
}
