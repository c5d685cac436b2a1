import { Column, Entity, Index, Unique } from 'typeorm';
import { IdColumn, References } from '../../../platform';
import { Course, Intake } from '../../courses';
import { User } from '../../users';

/** A place on a course's waiting list. The line is in the order of the ids. */
@Entity('intake_waiters')
@Unique(['userId', 'courseId'])
@Index(['courseId'])
@Index(['intakeId'])
export class IntakeWaiter {
  @IdColumn() id!: number;
  @Column('int') userId!: number;
  @References(() => User, 'user_id') user!: User;
  @Column('int') courseId!: number;
  @References(() => Course, 'course_id', 'CASCADE') course!: Course;
  /** The intake in which they wait for a seat. Null if they only wait to hear of a new one. */
  @Column('int', { nullable: true }) intakeId!: number | null;
  @References(() => Intake, 'intake_id') intake!: Intake | null;
  /** Set once a seat is held for them. */
  @Column('timestamptz', { nullable: true }) offeredUntil!: Date | null;
  /** The intakes that they need not be told of: those that were enrolling when they joined, and those told of since. */
  @Column('int', { array: true, default: [] }) knownIntakeIds!: number[];
  @Column('timestamptz') createdAt!: Date;
}
