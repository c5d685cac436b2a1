import {
  DIFFICULTIES,
  QUESTION_TYPES,
  QUESTION_USES,
  TEXT_FORMATS,
  type Answer,
  type Difficulty,
  type Question,
  type QuestionType,
  type QuestionUse,
  type TextFormat,
} from '@mirqat/domain';
import { Check, Column, Entity, Index } from 'typeorm';
import { CheckOneOf, IdColumn, References } from '../../../platform';
import { Course } from '../../courses';
import { User } from '../../users';

/** A teacher's bank is the questions of the courses that they teach, and those that they keep from deleted ones. */
@Entity('bank_questions')
@Index(['courseId', 'skill', 'difficulty'])
@Index(['keeperId'], { where: 'keeper_id IS NOT NULL' })
@Index(['id'], { where: 'search_text IS NULL' })
@Check('("course_id" IS NULL) <> ("keeper_id" IS NULL)')
@CheckOneOf('type', QUESTION_TYPES)
@CheckOneOf('format', TEXT_FORMATS)
@CheckOneOf('difficulty', DIFFICULTIES)
@CheckOneOf('use', QUESTION_USES)
export class BankQuestion implements Question {
  @IdColumn() id!: number;
  @Column('int', { nullable: true }) courseId!: number | null;
  @References(() => Course, 'course_id') course!: Course | null;
  /** Whose it is while it has no course. */
  @Column('int', { nullable: true }) keeperId!: number | null;
  @References(() => User, 'keeper_id') keeper!: User | null;
  @Column('text') use!: QuestionUse;

  @Column('text') question!: string;
  @Column('text') type!: QuestionType;
  @Column('text') format!: TextFormat;
  @Column('text', { nullable: true }) passage!: string | null;
  @Column('jsonb') options!: string[];
  @Column('jsonb') prompts!: string[];
  @Column('jsonb', { nullable: true }) correctAnswer!: Answer | null;
  @Column('jsonb') acceptedAnswers!: string[];
  @Column('float8', { nullable: true }) tolerance!: number | null;
  @Column('text', { nullable: true }) explanation!: string | null;
  @Column('int') points!: number;
  @Column('text', { nullable: true }) skill!: string | null;
  @Column('text', { nullable: true }) difficulty!: Difficulty | null;

  /** A digest of the passage, by which the questions that share it are found. */
  @Column('text', { nullable: true }) passageKey!: string | null;
  /** A digest of what it asked when it was imported, so that its file does not add it again after an edit. */
  @Column('text', { nullable: true }) importKey!: string | null;
  /** Its key has been edited, so some attempts may hold another. */
  @Column('boolean', { default: false }) wasRekeyed!: boolean;
  /** Null until a job has indexed a question that a migration brought. */
  @Column('text', { select: false, nullable: true }) searchText!: string | null;
  @Column('timestamptz') createdAt!: Date;
}
