import type { Answer, Question } from '@mirqat/domain';
import { Check, Column, Entity, Index, PrimaryColumn, Unique } from 'typeorm';
import { IdColumn, References } from '../../platform';
import { Course, Lesson } from '../courses';
import { User } from '../users';

/** A few questions that a student answers one at a time. */
@Entity('practice_rounds')
@Index(['userId', 'courseId'])
@Index(['courseId'])
export class PracticeRound {
  @IdColumn() id!: number;
  @Column('int') userId!: number;
  @References(() => User, 'user_id') user!: User;
  @Column('int') courseId!: number;
  @References(() => Course, 'course_id', 'CASCADE') course!: Course;
  /** Null for a review of earlier mistakes. */
  @Column('text', { nullable: true }) skill!: string | null;
  @Column('timestamptz') startedAt!: Date;
}

/** One question of one round, as the student was shown it, with what they answered. */
@Entity('practice_answers')
@Unique(['roundId', 'bankQuestionId'])
@Index(['bankQuestionId'])
@Check('("answered_at" IS NULL) = ("earned_points" IS NULL)')
export class PracticeAnswer {
  /** A round's questions are asked in the order of their ids. */
  @IdColumn() id!: number;
  @Column('int') roundId!: number;
  @References(() => PracticeRound, 'round_id', 'CASCADE') round!: PracticeRound;
  /** The question may have left the bank since, so this is no foreign key. */
  @Column('int') bankQuestionId!: number;
  @Column('jsonb') question!: Question;
  /** Null before it is answered, and when the student said that they do not know. */
  @Column('jsonb', { nullable: true }) answer!: Answer | null;
  /** The answer in words, which is how answers are counted and exported. */
  @Column('text', { nullable: true }) words!: string | null;
  @Column('double precision', { nullable: true }) earnedPoints!: number | null;
  @Column('timestamptz', { nullable: true }) answeredAt!: Date | null;
}

/** The lesson that teaches a skill. */
@Entity('skill_lessons')
@Index(['lessonId'])
export class SkillLesson {
  @PrimaryColumn('int') courseId!: number;
  @References(() => Course, 'course_id', 'CASCADE') course!: Course;
  @PrimaryColumn('text') skill!: string;
  @Column('int') lessonId!: number;
  @References(() => Lesson, 'lesson_id', 'CASCADE') lesson!: Lesson;
}
