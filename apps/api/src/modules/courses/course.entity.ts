import {
  COURSE_LEVELS,
  COURSE_STATUSES,
  type AccessTerm,
  type CourseLevel,
  type CourseStatus,
  type MinorUnits,
} from '@mirqat/domain';
import { Check, Column, Entity, Index } from 'typeorm';
import { CheckOneOf, IdColumn, References } from '../../platform';
import { StoredFile } from '../media';
import { User } from '../users';
import { Category } from './category.entity';

@Entity('courses')
@Index(['status', 'createdAt'])
@Index(['teacherId'])
@Index(['categoryId'])
@Index('courses_newest_idx', { synchronize: false })
@Index('courses_popular_idx', { synchronize: false })
@Index('courses_rating_idx', { synchronize: false })
@Index('courses_price_low_idx', { synchronize: false })
@Index('courses_price_high_idx', { synchronize: false })
@Index('courses_featured_idx', { synchronize: false })
@Index('courses_co_teachers_idx', { synchronize: false })
@Index('courses_assistants_idx', { synchronize: false })
@Check(
  'courses_one_role_each',
  'NOT "co_teacher_ids" && "assistant_ids" AND "teacher_id" <> ALL ("co_teacher_ids" || "assistant_ids")',
)
@CheckOneOf('status', COURSE_STATUSES)
@CheckOneOf('level', COURSE_LEVELS)
@Check('"price" >= 0 AND "original_price" >= 0')
@Check('"price" = 0 OR "price" >= 100')
export class Course {
  @IdColumn() id!: number;
  /** Null when the platform owns the course, and no share is paid. */
  @Column('int', { nullable: true }) teacherId!: number | null;
  @References(() => User, 'teacher_id') teacher!: User | null;
  /** `StaffRecordsService` writes both lists, and takes out whoever is deleted or changes role. */
  @Column('int', { array: true, default: [] }) coTeacherIds!: number[];
  @Column('int', { array: true, default: [] }) assistantIds!: number[];
  @Column('int', { nullable: true }) categoryId!: number | null;
  @References(() => Category, 'category_id') category!: Category | null;

  /** Either title may be missing, but not both; responses fall back to the other. */
  @Column('text', { nullable: true }) title!: string | null;
  @Column('text', { nullable: true }) titleAr!: string | null;
  /** Both descriptions are always plain words, so a search or an excerpt can take them as they are. */
  @Column('text', { nullable: true }) description!: string | null;
  @Column('text', { nullable: true }) descriptionAr!: string | null;
  /** A description as it was written, if that was in Markdown. */
  @Column('text', { nullable: true }) markdown!: string | null;
  @Column('text', { nullable: true }) markdownAr!: string | null;
  @Column('text', { nullable: true }) requirements!: string | null;
  @Column('text', { nullable: true }) objectives!: string | null;
  @Column('text', { nullable: true }) targetAudience!: string | null;
  @Column('text', { default: 'beginner' }) level!: CourseLevel;
  @Column('int', { nullable: true }) durationMinutes!: number | null;
  @Column('int', { nullable: true }) durationWeeks!: number | null;
  @Column('int', { nullable: true }) coverFileId!: number | null;
  @References(() => StoredFile, 'cover_file_id') coverFile!: StoredFile | null;
  @Column('text', { nullable: true }) coverLink!: string | null;

  @Column('int') price!: MinorUnits;
  @Column('int', { nullable: true }) originalPrice!: MinorUnits | null;
  @Column('boolean', { default: true }) trialEnabled!: boolean;
  /** How long a purchase gives access. Null for life. */
  @Column('text', { nullable: true }) accessTerm!: AccessTerm | null;
  /** Whether it has any intake. It spares other courses the look for one. */
  @Column('boolean', { default: false }) hasIntakes!: boolean;

  /** The percent of their live classes that a student must attend for the certificate. */
  @Column('int', { default: 0 }) minAttendance!: number;
  /** A lesson with an uploaded recording is done by playing it, and cannot be marked as done. */
  @Column('boolean', { default: false }) mustWatch!: boolean;

  @Column('text', { default: 'draft' }) status!: CourseStatus;
  @Column('text', { nullable: true }) reviewRemarks!: string | null;
  @Column('timestamptz', { nullable: true }) approvedAt!: Date | null;
  /** Its place among the courses that an admin chose for the home page. */
  @Column('int', { nullable: true }) featuredRank!: number | null;

  // Totals that the catalogue shows and sorts by, kept in the transaction that changes them.
  @Column('int', { default: 0 }) lessonCount!: number;
  @Column('int', { default: 0 }) lessonSeconds!: number;
  /** When its last live class that was not cancelled ends, or its intake closes if that is sooner. A trigger keeps it. */
  @Column('timestamptz', { nullable: true }) classesEndAt!: Date | null;
  @Column('int', { default: 0 }) enrollmentCount!: number;
  @Column('int', { default: 0 }) reviewCount!: number;
  @Column('float8', { nullable: true }) rating!: number | null;

  /** Rises whenever the items that count towards progress change. */
  @Column('int', { select: false, default: 0 }) curriculumVersion!: number;

  @Column('text', { select: false, default: '' }) searchTitle!: string;
  @Column('text', { select: false, default: '' }) searchText!: string;
  @Column('timestamptz') createdAt!: Date;
  @Column('timestamptz') updatedAt!: Date;
}

/** A course without its relations, and without the columns that are read only when asked for. */
export type CourseFields = Omit<
  Course,
  'teacher' | 'category' | 'coverFile' | 'curriculumVersion' | 'searchTitle' | 'searchText'
>;
