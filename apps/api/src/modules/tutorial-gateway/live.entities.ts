import { Column, Entity, Index, Unique } from 'typeorm';
import { IdColumn, References } from '../../platform';
import { Course, Lesson } from '../courses';
import { User } from '../users';

/** Its host is whoever teaches the course. */
@Entity('live_sessions')
@Index(['courseId', 'startsAt'])
export class LiveSession {
  @IdColumn() id!: number;
  @Column('int') courseId!: number;
  @References(() => Course, 'course_id', 'CASCADE') course!: Course;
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
  /** The teacher put them out, and they cannot come back until the teacher allows it. */
  @Column('boolean', { default: false }) isRemoved!: boolean;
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
