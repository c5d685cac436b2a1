import {
  REPORT_REASONS,
  REPORT_STATUSES,
  REPORT_SUBJECTS,
  type ReportReason,
  type ReportStatus,
  type ReportSubject,
} from '@mirqat/domain';
import { Column, Entity, Index } from 'typeorm';
import { CheckOneOf, IdColumn, References } from '../../platform';
import { Course } from '../courses';
import { User } from '../users';

/** Someone's complaint about something that others can see. */
@Entity('content_reports')
@Index('content_reports_one_open_idx', ['subject', 'subjectId', 'reporterId'], {
  unique: true,
  where: `"status" = 'open'`,
})
@Index(['status', 'id'])
@CheckOneOf('subject', REPORT_SUBJECTS)
@CheckOneOf('reason', REPORT_REASONS)
@CheckOneOf('status', REPORT_STATUSES)
export class ContentReport {
  @IdColumn() id!: number;
  @Column('int') reporterId!: number;
  @References(() => User, 'reporter_id') reporter!: User;
  @Column('text') subject!: ReportSubject;
  /** No foreign key: the report outlives what it is about. */
  @Column('int') subjectId!: number;
  /** Null for a teacher's page. */
  @Column('int', { nullable: true }) courseId!: number | null;
  @References(() => Course, 'course_id', 'CASCADE') course!: Course | null;
  @Column('int', { nullable: true }) authorId!: number | null;
  @References(() => User, 'author_id') author!: User | null;
  /** The words as they stood, since their author can edit or delete them. */
  @Column('text') excerpt!: string;
  @Column('text') reason!: ReportReason;
  @Column('text', { nullable: true }) details!: string | null;
  @Column('text') status!: ReportStatus;
  @Column('timestamptz') createdAt!: Date;
  @Column('timestamptz', { nullable: true }) resolvedAt!: Date | null;
}
