import type { MinorUnits } from '@mirqat/domain';
import { Column, Entity, Index, Unique } from 'typeorm';
import { IdColumn, References } from '../../platform';
import { Course } from '../courses';
import { User } from '../users';

@Entity('wishes')
@Unique(['userId', 'courseId'])
@Index(['courseId'])
export class Wish {
  @IdColumn() id!: number;
  @Column('int') userId!: number;
  @References(() => User, 'user_id') user!: User;
  @Column('int') courseId!: number;
  @References(() => Course, 'course_id', 'CASCADE') course!: Course;
  /** The lowest price that its owner knows of. A lower one is news. */
  @Column('int') knownPrice!: MinorUnits;
  @Column('timestamptz') createdAt!: Date;
}
