import { Check, Column, Entity, Index, Unique } from 'typeorm';
import { IdColumn, References } from '../../platform';
import { Course } from '../courses';
import { User } from '../users';

/** Kept after it ends: the unique key is what makes it one trial for each account and course, ever. */
@Entity('trials')
@Unique(['userId', 'courseId'])
@Index(['courseId'])
@Check('"day_accessed" BETWEEN 1 AND 3')
export class Trial {
  @IdColumn() id!: number;
  @Column('int') userId!: number;
  @References(() => User, 'user_id') user!: User;
  @Column('int') courseId!: number;
  @References(() => Course, 'course_id') course!: Course;
  /** One lesson for each day, fixed at the start so that reordering the course opens nothing more. See `TrialLessonsService`. */
  @Column('int', { array: true }) lessonIds!: number[];
  @Column('int') dayAccessed!: number;
  @Column('timestamptz') startedAt!: Date;
}
