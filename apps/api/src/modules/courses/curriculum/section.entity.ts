import { Column, Entity, Index } from 'typeorm';
import { IdColumn, References } from '../../../platform';
import { Course } from '../course.entity';

/** A heading over a run of items. Those that have none stand before the first. */
@Entity('sections')
@Index(['courseId', 'position'])
export class Section {
  @IdColumn() id!: number;
  @Column('int') courseId!: number;
  @References(() => Course, 'course_id', 'CASCADE') course!: Course;
  @Column('int') position!: number;
  @Column('text', { nullable: true }) title!: string | null;
  @Column('text', { nullable: true }) titleAr!: string | null;
}
