import { Check, Column, Entity, Index, Unique } from 'typeorm';
import { IdColumn, References } from '../../platform';
import { Course } from '../courses';
import { User } from '../users';

/** A hidden lesson can put progress at 100 with the course still unfinished. The table's alias is `enrollment`. */
export const IS_COMPLETE = '(enrollment.progress = 100 AND enrollment.completed_at IS NOT NULL)';

/** A person owns a course, for life. */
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
  @Column('timestamptz') enrolledAt!: Date;
  /** When every required lesson was first complete. It stays when lessons are added. */
  @Column('timestamptz', { nullable: true }) completedAt!: Date | null;
}
