import { Column, Entity, Index, Unique } from 'typeorm';
import { IdColumn, References } from '../../platform';
import { Course } from '../courses';
import { User } from '../users';

/** The storefront's page that verifies a certificate. */
export const certificatePath = (code: string): string => `/certificates/${code}`;

export interface FormerName {
  name: string;
  /** An ISO time. */
  correctedAt: string;
}

/** Names and titles are copied when it is issued, so that renaming an account cannot hand it to someone else. */
@Entity('certificates')
@Unique(['code'])
@Index('certificates_one_valid_idx', ['userId', 'courseId'], { unique: true, where: '"revoked_at" IS NULL' })
export class Certificate {
  @IdColumn() id!: number;
  @Column('text') code!: string;
  @Column('int') userId!: number;
  @References(() => User, 'user_id') user!: User;
  @Column('int') courseId!: number;
  @References(() => Course, 'course_id') course!: Course;
  @Column('text') holderName!: string;
  /** Oldest first. Whoever verifies the certificate sees them, so a correction cannot hand it over unnoticed either. */
  @Column('jsonb', { default: [] }) formerNames!: FormerName[];
  @Column('text') title!: string;
  @Column('text') titleAr!: string;
  @Column('text', { nullable: true }) teacherName!: string | null;
  @Column('timestamptz') issuedAt!: Date;
  /** The day that it shows, which a new time zone does not move. */
  @Column('date') issuedOn!: string;
  @Column('timestamptz', { nullable: true }) revokedAt!: Date | null;
}
