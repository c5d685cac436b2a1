import { Column, Entity, Index, PrimaryColumn } from 'typeorm';
import { References } from '../../../platform';
import { Course, CourseItem, Intake } from '../../courses';
import { User } from '../../users';

/** The intake that a person studies a course with. Someone who has none goes at their own pace. */
@Entity('intake_members')
@Index(['intakeId'])
export class IntakeMember {
  @PrimaryColumn('int') userId!: number;
  @References(() => User, 'user_id') user!: User;
  @PrimaryColumn('int') courseId!: number;
  @References(() => Course, 'course_id') course!: Course;
  @Column('int') intakeId!: number;
  @References(() => Intake, 'intake_id') intake!: Intake;
  @Column('timestamptz') joinedAt!: Date;
}

/** The course's staff excused a student from an item, which then counts as done. */
@Entity('item_exemptions')
@Index(['itemId'])
export class ItemExemption {
  @PrimaryColumn('int') userId!: number;
  @References(() => User, 'user_id') user!: User;
  @PrimaryColumn('int') itemId!: number;
  @References(() => CourseItem, 'item_id', 'CASCADE') item!: CourseItem;
  @Column('timestamptz') createdAt!: Date;
}
