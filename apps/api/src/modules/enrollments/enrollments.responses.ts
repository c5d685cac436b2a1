import { NullableOutput, Output, type Row } from '../../platform';
import { CourseResponse, CourseTitleResponse, presentCourse, presentCourseTitle } from '../courses';
import { ContactResponse, presentContact } from '../users';
import type { OwnedCourse, Student } from './enrollments.service';

export class EnrollmentResponse {
  @Output() id!: number;
  @Output() courseId!: number;
  @Output() progress!: number;
  @Output() enrolledAt!: Date;
  @NullableOutput(Date) completedAt!: Date | null;
}

export class OwnedCourseResponse extends EnrollmentResponse {
  @Output() course!: CourseResponse;
  /** Null for life. */
  @NullableOutput(Date) accessEndsAt!: Date | null;
}

class StudentIntakeResponse {
  @Output() id!: number;
  @Output() name!: string;
}

/** An enrolment as the course's teacher sees it. */
export class StudentEnrollmentResponse extends EnrollmentResponse {
  @Output() createdAt!: Date;
  @Output() student!: ContactResponse;
  /** The same as `student`. */
  @Output() user!: ContactResponse;
  @Output() course!: CourseTitleResponse;
  /** Null for someone who goes at their own pace. */
  @NullableOutput(StudentIntakeResponse) intake!: StudentIntakeResponse | null;
}

export class ShelfResponse {
  @Output([Number]) enrolledIds!: number[];
  @Output([Number]) wishedIds!: number[];
}

export function presentEnrollment({
  id,
  courseId,
  progress,
  enrolledAt,
  completedAt,
}: Row<'enrollments'>): EnrollmentResponse {
  return { id, courseId, progress, enrolledAt, completedAt };
}

export function presentOwnedCourse(enrollment: OwnedCourse): OwnedCourseResponse {
  return {
    ...presentEnrollment(enrollment),
    course: presentCourse(enrollment.course),
    accessEndsAt: enrollment.accessEndsAt,
  };
}

export function presentStudentEnrollment(enrollment: Student): StudentEnrollmentResponse {
  const { enrolledAt, user, course, intake } = enrollment;
  return {
    ...presentEnrollment(enrollment),
    createdAt: enrolledAt,
    student: presentContact(user),
    user: presentContact(user),
    course: presentCourseTitle(course),
    intake,
  };
}
