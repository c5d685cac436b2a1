import { Check, Column, Entity, Index, Unique } from 'typeorm';
import { IdColumn, References } from '../../platform';
import { Course } from '../courses';
import { User } from '../users';

/** A person owns a course, for life. */
@Entity('enrollments')
@Index(['enrolledAt'])
@Index(['completedAt'], { where: 'completed_at IS NOT NULL' })
@Unique(['userId', 'courseId'])
@Index(['courseId', 'enrolledAt'])
@Check('"progress" BETWEEN 0 AND 100')
export class Enrollment {
  @IdColumn() id!: number;
  @Column('int') userId!: number;
  @References(() => User, 'user_id') user!: User;
  @Column('int') courseId!: number;
  @References(() => Course, 'course_id') course!: Course;
  @Column('int', { default: 0 }) progress!: number;
  @Column('timestamptz') enrolledAt!: Date;
  /** When progress first reached 100. It stays when lessons are added. */
  @Column('timestamptz', { nullable: true }) completedAt!: Date | null;
}
