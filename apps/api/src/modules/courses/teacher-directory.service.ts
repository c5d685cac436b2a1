import {
  EXPERIENCE_BANDS,
  MOST_FEATURED,
  SPECIALIZATIONS,
  type ExperienceBand,
  type Specialization,
} from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { ChoiceOutput, Database, defineErrors, NullableOutput, Output } from '../../platform';
import { PersonResponse } from '../users';
import { steadyRating } from './steady-rating';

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
}

@Injectable()
export class TeacherDirectory {
  constructor(private readonly database: Database) {}

  async get(id: number): Promise<PublicTeacherResponse> {
    const [teacher] = await this.select('users.id = $1', id);
    if (!teacher) throw errors.TEACHER_NOT_FOUND();
    return teacher;
  }

  /** An admin's choices, then the best rated. */
  featured(): Promise<PublicTeacherResponse[]> {
    return this.select(
      `"totalCourses" > 0
       ORDER BY featured_rank NULLS LAST, ${steadyRating('rating', '"totalReviews"')} DESC, "totalEnrollments" DESC, users.id LIMIT $1`,
      MOST_FEATURED.teachers,
    );
  }

  private select(condition: string, value: number): Promise<PublicTeacherResponse[]> {
    return this.database.rows(
      `SELECT users.id, specialization, experience, bio, qualifications, totals.*,
         json_build_object('id', users.id, 'firstName', first_name, 'lastName', last_name, 'profileImageUrl', avatar_url) AS "user"
       FROM users JOIN teacher_profiles ON user_id = users.id, LATERAL (
         SELECT sum(rating * review_count) / nullif(sum(review_count), 0) AS rating, count(*) AS "totalCourses",
           coalesce(sum(review_count), 0) AS "totalReviews", coalesce(sum(enrollment_count), 0) AS "totalEnrollments"
         FROM courses WHERE teacher_id = users.id AND status = 'published') totals
       WHERE role = 'teacher' AND suspended_at IS NULL AND ${condition}`,
      [value],
    );
  }
}
