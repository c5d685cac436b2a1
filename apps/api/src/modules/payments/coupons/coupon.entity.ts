import type { MinorUnits } from '@mirqat/domain';
import { Check, Column, Entity, Index, Unique } from 'typeorm';
import { IdColumn, References } from '../../../platform';
import { Course } from '../../courses';
import { User } from '../../users';

@Entity('coupons')
@Unique(['code'])
@Index(['teacherId'])
@Check('("percent_off" IS NULL) <> ("amount_off" IS NULL)')
export class Coupon {
  @IdColumn() id!: number;
  /** In capitals. */
  @Column('text') code!: string;
  @Column('int', { nullable: true }) percentOff!: number | null;
  @Column('int', { nullable: true }) amountOff!: MinorUnits | null;
  @Column('int', { nullable: true }) maxUses!: number | null;
  /** Set on a teacher's own coupon, which works only on their courses. */
  @Column('int', { nullable: true }) teacherId!: number | null;
  @References(() => User, 'teacher_id') teacher!: User | null;
  @Column('int', { nullable: true }) courseId!: number | null;
  @References(() => Course, 'course_id', 'CASCADE') course!: Course | null;
  @Column('timestamptz', { nullable: true }) expiresAt!: Date | null;
  /** Set when a day was given. `expiresAt` is then its end, in whatever zone the site is in. */
  @Column('date', { nullable: true }) lastDay!: string | null;
  @Column('boolean', { default: true }) isActive!: boolean;
  @Column('timestamptz') createdAt!: Date;
}
