import type { Signatory } from '@mirqat/domain';
import { Column, Entity, Index, Unique } from 'typeorm';
import { IdColumn, References } from '../../platform';
import { Course } from '../courses';
import { User } from '../users';
import type { Accreditation } from './design/design.entities';

/** The storefront's page that verifies a certificate. */
export const certificatePath = (code: string): string => `/certificates/${code}`;

export interface FormerName {
  name: string;
  /** An ISO time. */
  correctedAt: string;
}

/** What it says is copied when it is issued, so no later change to an account, a course or the design alters it. */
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
  /** For the English sheet. */
  @Column('text', { nullable: true }) latinName!: string | null;
  @Column('timestamptz', { nullable: true }) nameConfirmedAt!: Date | null;
  /** The name that it was issued to, if its holder confirmed an unrelated one. A verifier learns only that they did. */
  @Column('text', { nullable: true }) replacedName!: string | null;
  /** Oldest first. Whoever verifies the certificate sees them, so a correction cannot hand it over unnoticed either. */
  @Column('jsonb', { default: [] }) formerNames!: FormerName[];
  @Column('text') title!: string;
  @Column('text') titleAr!: string;
  @Column('text', { nullable: true }) teacherName!: string | null;
  @Column('int', { nullable: true }) hours!: number | null;
  @Column('jsonb', { nullable: true }) accreditation!: Accreditation | null;
  @Column('jsonb', { default: [] }) signatories!: Signatory[];
  @Column('date', { nullable: true }) intakeStartsOn!: string | null;
  @Column('date', { nullable: true }) intakeEndsOn!: string | null;
  @Column('timestamptz') issuedAt!: Date;
  /** The day that it shows, which a new time zone does not move. */
  @Column('date') issuedOn!: string;
  @Column('timestamptz', { nullable: true }) revokedAt!: Date | null;
}
