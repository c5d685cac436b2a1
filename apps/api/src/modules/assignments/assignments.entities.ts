import {
  SUBMISSION_STATUSES,
  type Criterion,
  type PinnedComment,
  type Scale,
  type SubmissionStatus,
} from '@mirqat/domain';
import { Check, Column, Entity, Index, PrimaryColumn, Unique } from 'typeorm';
import { CheckOneOf, IdColumn, References } from '../../platform';
import { Course } from '../courses';
import { User } from '../users';

@Entity('assignments')
@Index(['courseId'])
@Check('"due_at" IS NULL OR "due_after_days" IS NULL')
export class Assignment {
  @IdColumn() id!: number;
  @Column('int') courseId!: number;
  @References(() => Course, 'course_id', 'CASCADE') course!: Course;
  @Column('text') title!: string;
  /** Markdown. */
  @Column('text', { nullable: true }) instructions!: string | null;
  /** With a rubric, the sum of its criteria. */
  @Column('int') points!: number;
  @Column('int') passingScore!: number;
  @Column('jsonb') rubric!: Criterion[];
  @Column('timestamptz', { nullable: true }) dueAt!: Date | null;
  /** Counted from each student's start. */
  @Column('int', { nullable: true }) dueAfterDays!: number | null;
  @Column('boolean') acceptsLate!: boolean;
  /** A percentage of the mark. */
  @Column('int') latePenalty!: number;
  @Column('int', { nullable: true }) maxSubmissions!: number | null;
  @Column('boolean') isPublished!: boolean;
  /** A deleted assignment keeps its row if work was handed in to it. */
  @Column('timestamptz', { nullable: true }) deletedAt!: Date | null;
  @Column('timestamptz') createdAt!: Date;
}

/** What a student has written and attached, and not handed in. */
@Entity('assignment_drafts')
@Unique(['assignmentId', 'userId'])
@Index(['userId'])
export class AssignmentDraft {
  @IdColumn() id!: number;
  @Column('int') assignmentId!: number;
  @References(() => Assignment, 'assignment_id', 'CASCADE') assignment!: Assignment;
  @Column('int') userId!: number;
  @References(() => User, 'user_id') user!: User;
  @Column('text') text!: string;
  @Column('timestamptz') savedAt!: Date;
}

/** One hand-in. Its work never changes, so a mark is always of what the marker saw. */
@Entity('submissions')
@Index(['assignmentId', 'userId'])
@Index(['userId', 'assignmentId'], { unique: true, where: "status = 'waiting'" })
@Index(['userId'])
@Index(['markerId'])
@CheckOneOf('status', SUBMISSION_STATUSES)
@Check(`("status" = 'marked') = ("passed" IS NOT NULL)`)
export class Submission {
  @IdColumn() id!: number;
  @Column('int') assignmentId!: number;
  @References(() => Assignment, 'assignment_id') assignment!: Assignment;
  @Column('int') userId!: number;
  @References(() => User, 'user_id') user!: User;
  @Column('text') status!: SubmissionStatus;
  @Column('text') text!: string;
  /** Of its text and files, to know the same work when it is sent twice. */
  @Column('text') digest!: string;
  @Column('boolean') isLate!: boolean;
  @Column('timestamptz') submittedAt!: Date;

  /** Copied from the assignment at the first marking, so that a later edit changes no result. */
  @Column('jsonb', { nullable: true }) scale!: Scale | null;
  /** As the marker gave it, before any penalty. */
  @Column('float8', { nullable: true }) points!: number | null;
  /** In the order of the rubric. Empty if it was marked as a whole. */
  @Column('float8', { array: true, default: '{}' }) criteria!: number[];
  @Column('boolean', { default: false }) waivesPenalty!: boolean;
  @Column('float8', { nullable: true }) earnedPoints!: number | null;
  @Column('boolean', { nullable: true }) passed!: boolean | null;
  @Column('text', { nullable: true }) feedback!: string | null;
  /** The code of the spoken feedback's file. */
  @Column('text', { nullable: true }) voice!: string | null;
  @Column('jsonb', { default: [] }) comments!: PinnedComment[];
  @Column('int', { nullable: true }) markerId!: number | null;
  @References(() => User, 'marker_id') marker!: User | null;
  @Column('timestamptz', { nullable: true }) markedAt!: Date | null;
}

export interface UnsentMarking {
  points: string;
  criteria: string[];
  feedback: string;
  voice: string | null;
  comments: PinnedComment[];
  waivesPenalty: boolean;
}

/** A marking that its marker has not sent. Nobody else reads it. */
@Entity('marking_drafts')
@Index(['markerId'])
export class MarkingDraft {
  @PrimaryColumn('int') submissionId!: number;
  @References(() => Submission, 'submission_id', 'CASCADE') submission!: Submission;
  @PrimaryColumn('int') markerId!: number;
  @References(() => User, 'marker_id') marker!: User;
  @Column('jsonb') marking!: UnsentMarking;
  /** The submission's revision when this was begun. */
  @Column('text') basis!: string;
  @Column('timestamptz') savedAt!: Date;
}
