import { COURSE_ROLES, type CourseRole } from '@mirqat/domain';
import { ChoiceOutput, Output } from '../../../platform';
import type { Course } from '../../courses';
import { PersonResponse, presentPerson, type User } from '../../users';

export class StaffMemberResponse extends PersonResponse {
  @ChoiceOutput(COURSE_ROLES) role!: CourseRole;
  /** Only an approved teacher can be a co-teacher. */
  @Output() isTeacher!: boolean;
  @Output() isSuspended!: boolean;
}

export function presentStaffMember(course: Course, user: User): StaffMemberResponse {
  const added = course.coTeacherIds.includes(user.id) ? 'co_teacher' : 'assistant';
  return {
    ...presentPerson(user),
    role: course.teacherId === user.id ? 'owner' : added,
    isTeacher: user.role === 'teacher',
    isSuspended: user.suspendedAt !== null,
  };
}
