import { TEXT_FORMATS, type TextFormat } from '@mirqat/domain';
import { Column, Entity, Index, Unique } from 'typeorm';
import { CheckOneOf, IdColumn, References } from '../../platform';
import { Course, Lesson } from '../courses';
import { User } from '../users';

/** What a teacher wrote to a whole course, or to one intake. Each student gets it as a message of their own. */
@Entity('announcements')
@Index(['teacherId'])
export class Announcement {
  @IdColumn() id!: number;
  @Column('int') teacherId!: number;
  @References(() => User, 'teacher_id') teacher!: User;
  @Column('int') courseId!: number;
  @References(() => Course, 'course_id', 'CASCADE') course!: Course;
  /** It is no foreign key, and the name is copied, because an announcement outlasts its intake. */
  @Column('int', { nullable: true }) intakeId!: number | null;
  @Column('text', { nullable: true }) intakeName!: string | null;
  @Column('text') subject!: string;
  @Column('text') content!: string;
  @Column('timestamptz') sentAt!: Date;
  /** When the last student's copy was made. */
  @Column('timestamptz', { nullable: true }) deliveredAt!: Date | null;
}

/** Always between a teacher and one of their students, in either direction. */
@Entity('messages')
@Unique(['announcementId', 'studentId'])
@Index(['teacherId', 'id'])
@Index(['studentId', 'id'])
@Index(['thread', 'id'])
@Index('messages_shared_idx', ['courseId', 'id'], { where: 'is_shared' })
export class DirectMessage {
  @IdColumn() id!: number;
  /** Shared by a message and all its replies. */
  @Column('uuid') thread!: string;
  @Column('int') teacherId!: number;
  @References(() => User, 'teacher_id') teacher!: User;
  @Column('int') studentId!: number;
  @References(() => User, 'student_id') student!: User;
  @Column('boolean') isFromTeacher!: boolean;
  /**
   * The conversation belongs to its course's staff, and `teacherId` is only who wrote this message or was written to.
   * It is settled when the conversation begins, so joining a course opens nothing that was written in private.
   */
  @Column('boolean', { default: false }) isShared!: boolean;
  @Column('int', { nullable: true }) courseId!: number | null;
  @References(() => Course, 'course_id') course!: Course | null;
  @Column('int', { nullable: true }) announcementId!: number | null;
  @References(() => Announcement, 'announcement_id', 'CASCADE') announcement!: Announcement | null;
  @Column('text', { nullable: true }) subject!: string | null;
  @Column('text') content!: string;
  @Column('text', { select: false }) searchText!: string;
  @Column('timestamptz') sentAt!: Date;
  @Column('timestamptz', { nullable: true }) readAt!: Date | null;
}

/** A question under a lesson, or a reply to one. Whoever may see the lesson, or took part, may read it. */
@Entity('lesson_posts')
@Index(['lessonId', 'id'])
@Index(['questionId'])
@Index(['userId'])
@CheckOneOf('format', TEXT_FORMATS)
export class LessonPost {
  @IdColumn() id!: number;
  @Column('int') lessonId!: number;
  @References(() => Lesson, 'lesson_id') lesson!: Lesson;
  /** Null for a question. */
  @Column('int', { nullable: true }) questionId!: number | null;
  @References(() => LessonPost, 'question_id') question!: LessonPost | null;
  @Column('int') userId!: number;
  @References(() => User, 'user_id') user!: User;
  @Column('boolean') isByTeacher!: boolean;
  @Column('text') content!: string;
  @Column('text', { default: 'plain' }) format!: TextFormat;
  /** A deleted question stays, without its words, for as long as other people's replies hang on it. */
  @Column('boolean', { default: false }) isRemoved!: boolean;
  @Column('timestamptz') createdAt!: Date;
}
