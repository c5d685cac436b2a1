import { Column, Entity, PrimaryColumn, Unique } from 'typeorm';
import { IdColumn, References } from '../../../platform';
import { User } from '../../users';

/** How long one person watched on one of the site's days. */
@Entity('study_days')
export class StudyDay {
  @PrimaryColumn('int') userId!: number;
  @References(() => User, 'user_id') user!: User;
  @PrimaryColumn('date') day!: string;
  @Column('float8') seconds!: number;
  @Column('timestamptz') countedUntil!: Date;
}

@Entity('achievements')
@Unique(['userId', 'cause'])
export class Achievement {
  @IdColumn() id!: number;
  @Column('int') userId!: number;
  @References(() => User, 'user_id') user!: User;
  /** Such as `lesson:12`. It is no foreign key, so points outlive what earned them. */
  @Column('text') cause!: string;
  @Column('int') points!: number;
  @Column('timestamptz') createdAt!: Date;
}

/** Monthly targets. Either may be unset. */
@Entity('study_goals')
export class StudyGoal {
  @PrimaryColumn('int') userId!: number;
  @References(() => User, 'user_id') user!: User;
  @Column('int', { nullable: true }) courses!: number | null;
  @Column('int', { nullable: true }) hours!: number | null;
}
