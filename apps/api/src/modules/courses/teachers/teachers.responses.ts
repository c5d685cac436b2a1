import { EXPERIENCE_BANDS, SPECIALIZATIONS, type ExperienceBand, type Specialization } from '@mirqat/domain';
import { ChoiceOutput, NullableOutput, Output, revisionOf } from '../../../platform';
import { PersonResponse, presentPerson, type Person } from '../../users';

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

export function presentPublicTeacher(
  teacher: Person & Omit<PublicTeacherResponse, 'user' | 'revision'>,
): PublicTeacherResponse {
  const { firstName: _firstName, lastName: _lastName, avatarUrl: _avatarUrl, ...shown } = teacher;
  const revision = revisionOf([shown.specialization, shown.experience, shown.bio, shown.qualifications]);
  return { ...shown, user: presentPerson(teacher), revision };
}
