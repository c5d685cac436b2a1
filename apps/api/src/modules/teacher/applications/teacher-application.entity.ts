import { APPLICATION_STATUSES, type ApplicationStatus, type ExperienceBand, type Specialization } from '@mirqat/domain';
import { Column, Entity, Index } from 'typeorm';
import { CheckOneOf, IdColumn, References } from '../../../platform';
import { StoredFile } from '../../media';
import { User, type TeacherProfile } from '../../users';

/** A rejected application is kept, and applying again adds a row. A teacher whom an admin creates gets an empty one. */
@Entity('teacher_applications')
@Index(['decidedAt'])
@Index(['createdAt', 'id'])
@Index(['userId', 'id'])
@Index('teacher_applications_one_pending_idx', ['userId'], { unique: true, where: `status = 'pending'` })
@CheckOneOf('status', APPLICATION_STATUSES)
export class TeacherApplication {
  @IdColumn() id!: number;
  @Column('int') userId!: number;
  @References(() => User, 'user_id') user!: User;
  @Column('text', { nullable: true }) specialization!: Specialization | null;
  @Column('text', { nullable: true }) experience!: ExperienceBand | null;
  @Column('text', { nullable: true }) bio!: string | null;
  @Column('text', { nullable: true }) qualifications!: string | null;
  @Column('int', { nullable: true }) cvFileId!: number | null;
  @References(() => StoredFile, 'cv_file_id') cvFile!: StoredFile | null;
  @Column('text') status!: ApplicationStatus;
  @Column('text', { nullable: true }) rejectionReason!: string | null;
  @Column('timestamptz') createdAt!: Date;
  @Column('timestamptz', { nullable: true }) decidedAt!: Date | null;
  /** Loaded for an approved application, because its teacher now edits the details in their profile. */
  profile?: TeacherProfile | null;
}
