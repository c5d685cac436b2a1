import { Column, Entity, Index, PrimaryColumn, Unique } from 'typeorm';
import { IdColumn, References } from '../../platform';
import { Course, Intake, Lesson } from '../courses';
import { User } from '../users';

/** Its host is whoever teaches the course. */
@Entity('live_sessions')
@Index(['courseId', 'startsAt'])
@Index(['intakeId'])
@Index(['startsAt'], { where: 'NOT is_settled AND cancelled_at IS NULL' })
export class LiveSession {
  @IdColumn() id!: number;
  @Column('int') courseId!: number;
  @References(() => Course, 'course_id', 'CASCADE') course!: Course;
  /** Null for a class that is held for all the course's students. */
  @Column('int', { nullable: true }) intakeId!: number | null;
  /** Only cancelled classes can go with their intake, because the item of any other keeps the intake from being deleted. */
  @References(() => Intake, 'intake_id', 'CASCADE') intake!: Intake | null;
  @Column('text') title!: string;
  @Column('text', { nullable: true }) description!: string | null;
  @Column('text', { select: false }) searchText!: string;
  @Column('timestamptz') startsAt!: Date;
  @Column('int') minutes!: number;
  /** Null for the built-in room. */
  @Column('text', { nullable: true }) outsideLink!: string | null;
  @Column('int') maxParticipants!: number;
  @Column('boolean') isRecorded!: boolean;
  /** Rises when its time or place changes or it is cancelled, which outdates its reminder and its calendar entry. */
  @Column('int', { default: 0 }) revision!: number;
  @Column('timestamptz', { nullable: true }) hostSeenAt!: Date | null;
  @Column('timestamptz', { nullable: true }) completedAt!: Date | null;
  @Column('timestamptz', { nullable: true }) cancelledAt!: Date | null;
  /** How long a host was in the room while the class was live. */
  @Column('float8', { default: 0 }) heldSeconds!: number;
  /** It is over, and its register says who was there for long enough. */
  @Column('boolean', { default: false }) isSettled!: boolean;
  /** A job is joining its recording's parts into a lesson. */
  @Column('boolean', { default: false }) isBecomingLesson!: boolean;
}

/** One student's time in one room, over all their visits. */
@Entity('live_attendance')
@Unique(['sessionId', 'userId'])
@Index(['userId'])
export class LiveAttendance {
  @IdColumn() id!: number;
  @Column('int') sessionId!: number;
  @References(() => LiveSession, 'session_id', 'CASCADE') session!: LiveSession;
  @Column('int') userId!: number;
  @References(() => User, 'user_id') user!: User;
  @Column('timestamptz') joinedAt!: Date;
  @Column('float8') seconds!: number;
  /** The part of `seconds` in which the class was being held. */
  @Column('float8', { default: 0 }) classSeconds!: number;
  /** The teacher put them out, and they cannot come back until the teacher allows it. */
  @Column('boolean', { default: false }) isRemoved!: boolean;
}

/** Whether a student attended a class. Someone who has no entry did not. */
@Entity('register_entries')
@Index(['userId'])
export class RegisterEntry {
  @PrimaryColumn('int') sessionId!: number;
  @References(() => LiveSession, 'session_id', 'CASCADE') session!: LiveSession;
  @PrimaryColumn('int') userId!: number;
  @References(() => User, 'user_id') user!: User;
  @Column('boolean') isPresent!: boolean;
  /** The staff said so, which outweighs what the room measured. */
  @Column('boolean') isMarked!: boolean;
}

@Entity('live_messages')
@Unique(['sessionId', 'userId', 'key'])
@Index(['userId'])
export class LiveMessage {
  @IdColumn() id!: number;
  @Column('int') sessionId!: number;
  @References(() => LiveSession, 'session_id', 'CASCADE') session!: LiveSession;
  @Column('int') userId!: number;
  @References(() => User, 'user_id') user!: User;
  @Column('text', { nullable: true }) key!: string | null;
  @Column('text') content!: string;
  @Column('timestamptz') sentAt!: Date;
}

/** A part of a class's recording: what one tab of the teacher's recorded without a break. */
@Entity('live_recordings')
@Index(['sessionId'])
@Index(['lessonId'])
@Index(['touchedAt'], { where: 'NOT is_closed' })
@Index(['id'], { where: 'NOT is_announced AND NOT is_hidden' })
export class LiveRecording {
  @IdColumn() id!: number;
  @Column('int') sessionId!: number;
  @References(() => LiveSession, 'session_id', 'CASCADE') session!: LiveSession;
  @Column('int') ownerId!: number;
  @References(() => User, 'owner_id') owner!: User;
  /** The code of its upload, which then becomes the code of its file. */
  @Column('text') code!: string;
  @Column('timestamptz') touchedAt!: Date;
  @Column('boolean', { default: false }) isClosed!: boolean;
  /** Its pieces have become a file. */
  @Column('boolean', { default: false }) isStored!: boolean;
  @Column('boolean', { default: false }) isHidden!: boolean;
  /** The lesson that the teacher made of the recording. */
  @Column('int', { nullable: true }) lessonId!: number | null;
  @References(() => Lesson, 'lesson_id', 'CASCADE') lesson!: Lesson | null;
  /** Whatever there was to tell the students of it has been told. */
  @Column('boolean', { default: false }) isAnnounced!: boolean;
}
