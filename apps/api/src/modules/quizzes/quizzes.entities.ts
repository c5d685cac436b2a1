import {
  ATTEMPT_STATUSES,
  KEY_POLICIES,
  questionOf,
  type Answer,
  type AttemptStatus,
  type Draw,
  type KeyPolicy,
  type Question,
  type QuestionUse,
  type QuizSection,
} from '@mirqat/domain';
import { Check, Column, Entity, Index, PrimaryColumn, Unique } from 'typeorm';
import { CheckOneOf, IdColumn, References } from '../../platform';
import { Course, type ItemRules } from '../courses';
import { User } from '../users';
import { BankQuestion } from './bank/bank-question.entity';

/** A bank's question in its place in a quiz. */
export interface SavedQuestion extends Question {
  /** Unique within the quiz. It survives edits, which is what ties the question to its statistics. */
  id: number;
  bankQuestionId: number;
  section: number;
  use: QuestionUse;
}

export function savedQuestion(row: BankQuestion, id: number, section = 0): SavedQuestion {
  return { id, ...questionOf(row), bankQuestionId: row.id, section, use: row.use };
}

@Entity('quizzes')
@Index(['courseId'])
@Check('"time_limit" > 0 AND "passing_score" BETWEEN 0 AND 100 AND "max_attempts" > 0')
@CheckOneOf('keys_shown', KEY_POLICIES)
export class Quiz {
  @IdColumn() id!: number;
  @Column('int') courseId!: number;
  @References(() => Course, 'course_id', 'CASCADE') course!: Course;
  @Column('text') title!: string;
  @Column('text', { nullable: true }) description!: string | null;
  /** Minutes. With sections, it is the sum of theirs. */
  @Column('int') timeLimit!: number;
  @Column('int') passingScore!: number;
  /** Null for no limit. */
  @Column('int', { nullable: true }) maxAttempts!: number | null;
  @Column('boolean') shuffleQuestions!: boolean;
  @Column('boolean') shuffleOptions!: boolean;
  @Column('boolean') isPublished!: boolean;
  @Column('jsonb', { default: [] }) sections!: QuizSection[];
  @Column('jsonb', { default: [] }) draws!: Draw[];
  @Column('text', { default: 'attempts_used' }) keysShown!: KeyPolicy;
  /** The day, in the site's zone, from which `date` shows the keys. */
  @Column('date', { nullable: true }) keysOn!: string | null;
  @Column('text', { select: false }) searchText!: string;
  @Column('timestamptz') createdAt!: Date;
  /** Deleting a quiz that has attempts only sets this, so that they stay. */
  @Column('timestamptz', { nullable: true }) deletedAt!: Date | null;
}

export type FullQuiz = Quiz & { questions: SavedQuestion[]; rules: ItemRules };

/** A question that every attempt at a quiz is asked. */
@Entity('quiz_questions')
@Unique(['quizId', 'idInQuiz'])
@Index(['bankQuestionId'])
export class QuizQuestion {
  @PrimaryColumn('int') quizId!: number;
  @References(() => Quiz, 'quiz_id', 'CASCADE') quiz!: Quiz;
  @PrimaryColumn('int') bankQuestionId!: number;
  @References(() => BankQuestion, 'bank_question_id') bankQuestion!: BankQuestion;
  /** The bank's id, unless the quiz had numbered the question before. The bank's ids start above all such numbers. */
  @Column('int') idInQuiz!: number;
  @Column('int') position!: number;
  @Column('int') section!: number;
}

/** More time or more attempts for one student. */
@Entity('quiz_allowances')
@Index(['userId'])
@Check('"extra_minutes" >= 0 AND "extra_attempts" >= 0')
export class QuizAllowance {
  @PrimaryColumn('int') quizId!: number;
  @References(() => Quiz, 'quiz_id', 'CASCADE') quiz!: Quiz;
  @PrimaryColumn('int') userId!: number;
  @References(() => User, 'user_id') user!: User;
  @Column('int') extraMinutes!: number;
  @Column('int') extraAttempts!: number;
}

interface AttemptSection extends QuizSection {
  /** In milliseconds since 1970. */
  endsAt: number;
}

/** It copies all that grading needs, so editing the quiz changes no result until its teacher asks for a regrade. */
@Entity('quiz_attempts')
@Unique(['quizId', 'userId', 'number'])
@Index('quiz_attempts_one_open_idx', ['quizId', 'userId'], { unique: true, where: `"status" = 'open'` })
@Index('quiz_attempts_open_deadline_idx', ['deadline'], { where: `"status" = 'open'` })
@Index(['userId'])
@CheckOneOf('status', ATTEMPT_STATUSES)
export class QuizAttempt {
  @IdColumn() id!: number;
  @Column('int') quizId!: number;
  @References(() => Quiz, 'quiz_id') quiz!: Quiz;
  @Column('int') userId!: number;
  @References(() => User, 'user_id') user!: User;
  /** The student's first, second… at this quiz. */
  @Column('int') number!: number;
  @Column('text') status!: AttemptStatus;
  @Column('int') passingScore!: number;
  @Column('int') totalPoints!: number;
  /** To two decimals. */
  @Column('double precision', { nullable: true }) earnedPoints!: number | null;
  /** Null until every essay is marked. */
  @Column('boolean', { nullable: true }) passed!: boolean | null;
  @Column('timestamptz') startedAt!: Date;
  @Column('timestamptz') deadline!: Date;
  @Column('jsonb', { default: [] }) sections!: AttemptSection[];
  /** What the student's allowance has added to the deadline. */
  @Column('int', { default: 0 }) extraMinutes!: number;
  @Column('timestamptz', { nullable: true }) submittedAt!: Date | null;
  /** Closed only after the deadline and its grace, so whatever arrived in time came before any result was shown. */
  @Column('boolean', { default: false }) hasExpired!: boolean;
}

/** One question of one attempt, as the student saw it, with what they answered. */
@Entity('quiz_answers')
@Unique(['attemptId', 'questionId'])
@Index(['bankQuestionId'])
export class QuizAnswer {
  @IdColumn() id!: number;
  @Column('int') attemptId!: number;
  @References(() => QuizAttempt, 'attempt_id', 'CASCADE') attempt!: QuizAttempt;
  @Column('int') questionId!: number;
  /** The question may have left the bank since, so this is no foreign key. */
  @Column('int', { nullable: true }) bankQuestionId!: number | null;
  @Column('boolean', { default: false }) isDrawn!: boolean;
  @Column('int') position!: number;
  @Column('int', { default: 0 }) section!: number;
  @Column('jsonb') question!: Question;
  /** The student means to come back to it. */
  @Column('boolean', { default: false }) isFlagged!: boolean;
  @Column('int', { nullable: true }) choice!: number | null;
  @Column('jsonb', { nullable: true }) choices!: number[] | null;
  /** What was typed; or `choices` in words, which is how answers are counted and exported. */
  @Column('text', { nullable: true }) text!: string | null;
  /** Null before submission, and for an essay until it is marked. */
  @Column('double precision', { nullable: true }) earnedPoints!: number | null;
  /** The teacher gave a mark that the key does not, and a regrade leaves it. */
  @Column('boolean', { default: false }) isMarkedByTeacher!: boolean;
  @Column('text', { nullable: true }) feedback!: string | null;
}

/** A regrade that is under way. */
@Entity('quiz_regrades')
export class QuizRegrade {
  @PrimaryColumn('int') quizId!: number;
  @References(() => Quiz, 'quiz_id', 'CASCADE') quiz!: Quiz;
  /** As they were when the teacher asked: a later edit reaches no past attempt unasked. */
  @Column('jsonb') questions!: SavedQuestion[];
  /** The attempts that are left have ids above this, up to `lastAttemptId`. */
  @Column('int') afterAttemptId!: number;
  @Column('int') lastAttemptId!: number;
}

export const answerOf = ({ choices, choice, text }: QuizAnswer): Answer | null => choices ?? choice ?? text;
