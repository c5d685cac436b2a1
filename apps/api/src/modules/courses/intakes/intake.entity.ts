import { Check, Column, Entity, Index } from 'typeorm';
import { IdColumn, References } from '../../../platform';
import { Course } from '../course.entity';

/** A dated run of a course. */
@Entity('intakes')
@Index(['courseId', 'startsAt'])
@Check('"seats" > 0')
export class Intake {
  @IdColumn() id!: number;
  @Column('int') courseId!: number;
  @References(() => Course, 'course_id', 'CASCADE') course!: Course;
  @Column('text') name!: string;
  /** Its students' days are counted from here. */
  @Column('timestamptz') startsAt!: Date;
  @Column('timestamptz', { nullable: true }) endsAt!: Date | null;
  /** Null for no limit. */
  @Column('int', { nullable: true }) seats!: number | null;
  /** Null for at once. */
  @Column('timestamptz', { nullable: true }) enrollmentOpensAt!: Date | null;
  @Column('timestamptz') enrollmentClosesAt!: Date;
  @Column('timestamptz') createdAt!: Date;
}
