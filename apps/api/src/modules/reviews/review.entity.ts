import { Check, Column, Entity, Index, Unique } from 'typeorm';
import { IdColumn, References } from '../../platform';
import { Course } from '../courses';
import { User } from '../users';

@Entity('reviews')
@Unique(['userId', 'courseId'])
@Index(['courseId', 'createdAt'])
@Check('"rating" BETWEEN 1 AND 5')
export class Review {
  @IdColumn() id!: number;
  @Column('int') userId!: number;
  @References(() => User, 'user_id') user!: User;
  @Column('int') courseId!: number;
  @References(() => Course, 'course_id') course!: Course;
  @Column('int') rating!: number;
  @Column('text', { nullable: true }) comment!: string | null;
  /** The teacher's public answer. */
  @Column('text', { nullable: true }) reply!: string | null;
  @Column('timestamptz', { nullable: true }) repliedAt!: Date | null;
  @Column('timestamptz') createdAt!: Date;
  @Column('timestamptz') updatedAt!: Date;
}
