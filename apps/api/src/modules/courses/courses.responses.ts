import {
  COURSE_LEVELS,
  COURSE_ROLES,
  COURSE_STATUSES,
  DURATION_UNITS,
  TEXT_FORMATS,
  toDecimal,
  type CourseLevel,
  type CourseRole,
  type CourseStatus,
  type DurationUnit,
  type TextFormat,
} from '@mirqat/domain';
import { ChoiceOutput, NullableOutput, Output, type Actor } from '../../platform';
import { fileUrl, type StoredFile } from '../media';
import { PersonResponse, presentPerson, type Person } from '../users';
import type { Category } from './category.entity';
import type { Course, CourseFields } from './course.entity';
import { descriptionsOf } from './descriptions';
import { courseRevision } from './revisions';
import { roleIn } from './staff/course-roles';
import { titlesOf } from './titles';

/** A course with only those details of its teacher and cover that a response shows. */
export interface ListedCourse extends CourseFields {
  teacher: Person | null;
  category: Category | null;
  coverFile: Pick<StoredFile, 'code'> | null;
}

export class CategoryResponse {
  @Output() id!: number;
  @Output() slug!: string;
  @Output() name!: string;
  @Output() nameAr!: string;
}

export class CourseTitleResponse {
  @Output() id!: number;
  @Output() title!: string;
  @Output() titleAr!: string;
}

class CourseCountsResponse {
  @Output() enrollments!: number;
}

export class CourseResponse extends CourseTitleResponse {
  @NullableOutput(String) description!: string | null;
  @NullableOutput(String) descriptionAr!: string | null;
  @ChoiceOutput(TEXT_FORMATS) descriptionFormat!: TextFormat;
  @ChoiceOutput(TEXT_FORMATS) descriptionArFormat!: TextFormat;
  @NullableOutput(String) requirements!: string | null;
  @NullableOutput(String) objectives!: string | null;
  @NullableOutput(String) targetAudience!: string | null;
  @Output() price!: number;
  @NullableOutput(Number) originalPrice!: number | null;
  @NullableOutput(String) thumbnailUrl!: string | null;
  @NullableOutput(String) imageUrl!: string | null;
  @ChoiceOutput(COURSE_LEVELS) level!: CourseLevel;
  @NullableOutput(Number) categoryId!: number | null;
  @NullableOutput(CategoryResponse) category!: CategoryResponse | null;
  @NullableOutput(Number) teacherId!: number | null;
  @NullableOutput(PersonResponse) teacher!: PersonResponse | null;
  /** The stated minutes, else the stated weeks, else the minutes of its lessons. */
  @Output() duration!: number;
  @ChoiceOutput(DURATION_UNITS) durationUnit!: DurationUnit;
  @NullableOutput(Number) durationMinutes!: number | null;
  @NullableOutput(Number) durationWeeks!: number | null;
  @Output() totalLessons!: number;
  @Output() totalLessonSeconds!: number;
  /** When its last live class ends. With no lesson and none ahead, it is "coming soon" and is not for sale. */
  @NullableOutput(Date) classesEndAt!: Date | null;
  @Output() enrollmentCount!: number;
  @Output() totalEnrollments!: number;
  @Output() _count!: CourseCountsResponse;
  @NullableOutput(Number) rating!: number | null;
  @Output() totalReviews!: number;
  @Output() trialEnabled!: boolean;
  /** How long a purchase gives access, as `P30D` or `P6M`. Null for life. */
  @NullableOutput(String) accessTerm!: string | null;
  /** It is bought for one of its intakes. */
  @Output() hasIntakes!: boolean;
  @Output() isPublished!: boolean;
  @Output() createdAt!: Date;
  @Output() updatedAt!: Date;
}

/** A course as its teacher and admins see it. */
export class ManagedCourseResponse extends CourseResponse {
  @ChoiceOutput(COURSE_STATUSES) status!: CourseStatus;
  @NullableOutput(String) reviewRemarks!: string | null;
  @NullableOutput(Date) approvedAt!: Date | null;
  /** Send it back as `expectedRevision`. */
  @Output() revision!: string;
}

export class TaughtCourseResponse extends ManagedCourseResponse {
  @ChoiceOutput(COURSE_ROLES) myRole!: CourseRole;
}

/** Of every course that is not archived. */
export class CourseSummaryResponse {
  @Output() totalCourses!: number;
  @NullableOutput(Number) averagePrice!: number | null;
  /** The sum of their prices. */
  @Output() totalValue!: number;
  @Output() freeCourses!: number;
  @Output() discountedCourses!: number;
  @Output() coursesInReview!: number;
}

export function presentCategory({ id, slug, name, nameAr }: Category): CategoryResponse {
  return { id, slug, name, nameAr };
}

export function presentCourseTitle(course: Pick<Course, 'id' | 'title' | 'titleAr'>): CourseTitleResponse {
  return { id: course.id, ...titlesOf(course) };
}

export function presentCourse(course: ListedCourse): CourseResponse {
  const { title, titleAr } = titlesOf(course);
  const { durationMinutes, durationWeeks, enrollmentCount } = course;
  const { description, descriptionAr, descriptionFormat, descriptionArFormat } = descriptionsOf(course);
  const cover = course.coverFile ? fileUrl(course.coverFile) : course.coverLink;
  return {
    // Named one by one: with a spread here, V8 builds and serialises the object several times more slowly.
    id: course.id,
    title,
    titleAr,
    description,
    descriptionAr,
    descriptionFormat,
    descriptionArFormat,
    requirements: course.requirements,
    objectives: course.objectives,
    targetAudience: course.targetAudience,
    price: toDecimal(course.price),
    originalPrice: toDecimal(course.originalPrice),
    thumbnailUrl: cover,
    imageUrl: cover,
    level: course.level,
    categoryId: course.categoryId,
    category: course.category && presentCategory(course.category),
    teacherId: course.teacherId,
    teacher: course.teacher && presentPerson(course.teacher),
    duration: durationMinutes ?? durationWeeks ?? Math.ceil(course.lessonSeconds / 60),
    durationUnit: durationMinutes === null && durationWeeks !== null ? 'weeks' : 'minutes',
    durationMinutes,
    durationWeeks,
    totalLessons: course.lessonCount,
    totalLessonSeconds: course.lessonSeconds,
    classesEndAt: course.classesEndAt,
    enrollmentCount,
    totalEnrollments: enrollmentCount,
    _count: { enrollments: enrollmentCount },
    rating: course.rating,
    totalReviews: course.reviewCount,
    trialEnabled: course.trialEnabled,
    accessTerm: course.accessTerm,
    hasIntakes: course.hasIntakes,
    isPublished: course.status === 'published',
    createdAt: course.createdAt,
    updatedAt: course.updatedAt,
  };
}

export function presentManagedCourse(course: ListedCourse): ManagedCourseResponse {
  return {
    ...presentCourse(course),
    status: course.status,
    reviewRemarks: course.reviewRemarks,
    approvedAt: course.approvedAt,
    revision: courseRevision(course),
  };
}

/** The caller has checked that the member is on the course's staff. */
export function presentTaughtCourse(course: ListedCourse, member: Actor): TaughtCourseResponse {
  return { ...presentManagedCourse(course), myRole: roleIn(course, member) ?? 'assistant' };
}
