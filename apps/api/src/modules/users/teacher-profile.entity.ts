import type { ExperienceBand, Specialization } from '@mirqat/domain';
import { Column, Entity, Index, PrimaryColumn } from 'typeorm';
import { References } from '../../platform';
import { User } from './user.entity';

/** What the public may know about a teacher. */
@Entity('teacher_profiles')
@Index(['featuredRank'], { where: 'featured_rank IS NOT NULL' })
export class TeacherProfile {
  @PrimaryColumn('int') userId!: number;
  @References(() => User, 'user_id') user!: User;
  @Column('text', { nullable: true }) specialization!: Specialization | null;
  @Column('text', { nullable: true }) experience!: ExperienceBand | null;
  @Column('text', { nullable: true }) bio!: string | null;
  @Column('text', { nullable: true }) qualifications!: string | null;
  /** Their place among the teachers whom an admin chose for the home page. */
  @Column('int', { nullable: true }) featuredRank!: number | null;
}
