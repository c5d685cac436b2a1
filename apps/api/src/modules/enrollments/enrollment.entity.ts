import { Check, Column, Entity, Index, Unique } from 'typeorm';
import { IdColumn, References } from '../../platform';
import { Course } from '../courses';
import { User } from '../users';

/** How far a person is in a course. It stays when their access ends, so lists start from `EnrollmentsService.current`. */
@Entity('enrollments')
@Index(['enrolledAt'])
@Index(['completedAt'], { where: 'completed_at IS NOT NULL' })
@Unique(['userId', 'courseId'])
@Index(['courseId', 'enrolledAt'])
@Index(['courseId', 'id'])
@Check('"progress" BETWEEN 0 AND 100')
export class Enrollment {
  @IdColumn() id!: number;
  @Column('int') userId!: number;
  @References(() => User, 'user_id') user!: User;
  @Column('int') courseId!: number;
  @References(() => Course, 'course_id') course!: Course;
  @Column('int', { default: 0 }) progress!: number;
  /** The version of the course's curriculum that `progress` was counted against. */
  @Column('int', { default: 0 }) countedVersion!: number;
  /** When their access began, or last began again. */
  @Column('timestamptz') enrolledAt!: Date;
  /** When all that the course requires was first done. It stays when items are added. */
  @Column('timestamptz', { nullable: true }) completedAt!: Date | null;
  /**
   * Whether the course's count of students and the kept totals include it. It follows the person's entitlements, a job
   * later when one runs out, so it never decides access.
   */
  @Column('boolean', { default: true }) isCounted!: boolean;
}
