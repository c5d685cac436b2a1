import { Column, Entity, PrimaryColumn } from 'typeorm';
import { References } from '../../../platform';
import { User } from '../../users';

/** A teacher's monthly targets. Each is optional. */
@Entity('teacher_goals')
export class TeacherGoal {
  @PrimaryColumn('int') userId!: number;
  @References(() => User, 'user_id') user!: User;
  @Column('int', { nullable: true }) students!: number | null;
  @Column('int', { nullable: true }) courses!: number | null;
  /** In whole units of the site's currency. */
  @Column('int', { nullable: true }) earnings!: number | null;
}
