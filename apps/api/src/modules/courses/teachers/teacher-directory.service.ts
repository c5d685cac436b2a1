import {
  EXPERIENCE_BANDS,
  MOST_FEATURED,
  SPECIALIZATIONS,
  type ExperienceBand,
  type Specialization,
} from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { ChoiceOutput, DatabaseService, defineErrors, NullableOutput, Output, revisionOf } from '../../../platform';
import { PersonResponse } from '../../users';
import { steadyRating } from '../catalogue/steady-rating';

const errors = defineErrors({
  TEACHER_NOT_FOUND: { status: 404, ar: 'المدرس غير موجود', en: 'The teacher was not found' },
});

/** A teacher as anyone may see them. The figures are of their listed courses. */
export class PublicTeacherResponse {
  @Output() id!: number;
  @Output() user!: PersonResponse;
  @ChoiceOutput(SPECIALIZATIONS, { nullable: true }) specialization!: Specialization | null;
  @ChoiceOutput(EXPERIENCE_BANDS, { nullable: true }) experience!: ExperienceBand | null;
  @NullableOutput(String) bio!: string | null;
  @NullableOutput(String) qualifications!: string | null;
  @NullableOutput(Number) rating!: number | null;
  @Output() totalReviews!: number;
  @Output() totalCourses!: number;
  @Output() totalEnrollments!: number;
  @Output() revision!: string;
}

/** One row for each teacher, of their listed courses. Teacher 0 is the platform. */
export const TEACHER_TOTALS = `(
  SELECT teacher_id, sum(courses::int) AS courses, sum(enrollments::int) AS enrollments, sum(reviews::int) AS reviews,
    sum(stars::int) AS stars FROM teacher_totals GROUP BY 1) kept`;

@Injectable()
export class TeacherDirectoryService {
  constructor(private readonly database: DatabaseService) {}

  async get(id: number): Promise<PublicTeacherResponse> {
    const [teacher] = await this.select('users.id = $1', id);
    if (!teacher) throw errors.TEACHER_NOT_FOUND();
    return teacher;
  }

  /** An admin's choices, then the best rated. */
  featured(): Promise<PublicTeacherResponse[]> {
    // Ranked before anyone is looked up, so only the first few are.
    const ranked = `
      SELECT teacher_id FROM ${TEACHER_TOTALS}
      LEFT JOIN teacher_profiles ON user_id = teacher_id AND featured_rank IS NOT NULL WHERE courses > 0
      ORDER BY featured_rank, ${steadyRating('stars::float8 / nullif(reviews, 0)', 'reviews')} DESC, enrollments DESC, teacher_id`;
    return this.select(
      `users.id = ranked.id ORDER BY place LIMIT $1`,
      MOST_FEATURED.teachers,
      `unnest(ARRAY(${ranked})) WITH ORDINALITY ranked (id, place),`,
    );
  }

  private async select(condition: string, value: number, among = ''): Promise<PublicTeacherResponse[]> {
    const teachers = await this.database.prepared<Omit<PublicTeacherResponse, 'revision'>>(
      `SELECT users.id, specialization, experience, bio, qualifications, totals.*,
         json_build_object('id', users.id, 'firstName', first_name, 'lastName', last_name, 'profileImageUrl', avatar_url) AS "user"
       FROM ${among} users JOIN teacher_profiles ON user_id = users.id, LATERAL (
         SELECT sum(rating * review_count) / nullif(sum(review_count), 0) AS rating, count(*) AS "totalCourses",
           coalesce(sum(review_count), 0) AS "totalReviews", coalesce(sum(enrollment_count), 0) AS "totalEnrollments"
         FROM courses WHERE teacher_id = users.id AND status = 'published') totals
       WHERE role = 'teacher' AND suspended_at IS NULL AND ${condition}`,
      [value],
    );
    return teachers.map((teacher) => ({
      ...teacher,
      revision: revisionOf([teacher.specialization, teacher.experience, teacher.bio, teacher.qualifications]),
    }));
  }
}
