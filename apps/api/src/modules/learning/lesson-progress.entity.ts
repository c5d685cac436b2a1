import type { WatchedRange } from '@mirqat/domain';
import { Column, Entity, Index, PrimaryColumn } from 'typeorm';
import { References } from '../../platform';
import { Lesson } from '../courses';
import { User } from '../users';

/** Belongs to the person, not to an enrolment, which is how progress made in a trial carries over. */
@Entity('lesson_progress')
@Index(['lessonId'])
export class LessonProgress {
  @PrimaryColumn('int') userId!: number;
  @References(() => User, 'user_id') user!: User;
  @PrimaryColumn('int') lessonId!: number;
  @References(() => Lesson, 'lesson_id', 'CASCADE') lesson!: Lesson;
  @Column('float8', { default: 0 }) positionSeconds!: number;
  /** Of the report that set the position. */
  @Column('int', { nullable: true }) viewing!: number | null;
  @Column('int', { default: 0 }) sequence!: number;
  @Column('jsonb', { default: [] }) watched!: WatchedRange[];
  /** Of the lesson, when the position and the ranges were saved. */
  @Column('int', { default: 0 }) videoVersion!: number;
  /** When the first of those ranges arrived. */
  @Column('timestamptz', { nullable: true }) firstPlayedAt!: Date | null;
  @Column('timestamptz', { nullable: true }) completedAt!: Date | null;
  /** When the student last played, sought or marked it done, which may be long before the report of it arrived. */
  @Column('timestamptz') updatedAt!: Date;
}
