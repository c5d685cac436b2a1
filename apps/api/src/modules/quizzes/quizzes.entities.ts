import { ATTEMPT_STATUSES, type Answer, type AttemptStatus, type Question } from '@mirqat/domain';
import { Check, Column, Entity, Index, PrimaryColumn, Unique } from 'typeorm';
import { CheckOneOf, IdColumn, References } from '../../platform';
import { Course } from '../courses';
import { User } from '../users';

/** Its id is unique within the quiz and survives edits, which is what ties it to its statistics. */
export type SavedQuestion = Question & { id: number };

@Entity('quizzes')
@Index(['courseId'])
@Check('"time_limit" > 0 AND "passing_score" BETWEEN 0 AND 100 AND "max_attempts" > 0')
export class Quiz {
  @IdColumn() id!: number;
  @Column('int') courseId!: number;
  @References(() => Course, 'course_id', 'CASCADE') course!: Course;
  @Column('text') title!: string;
  @Column('text', { nullable: true }) description!: string | null;
  /** Minutes. */
  @Column('int') timeLimit!: number;
  @Column('int') passingScore!: number;
  /** Null for no limit. */
  @Column('int', { nullable: true }) maxAttempts!: number | null;
  @Column('boolean') shuffleQuestions!: boolean;
  @Column('boolean') shuffleOptions!: boolean;
  @Column('boolean') isPublished!: boolean;
  @Column('jsonb') questions!: SavedQuestion[];
  /** So that a new question never takes a deleted one's id. */
  @Column('int') lastQuestionId!: number;
  @Column('text', { select: false }) searchText!: string;
  @Column('timestamptz') createdAt!: Date;
  /** Deleting a quiz that has attempts only sets this, so that they stay. */
  @Column('timestamptz', { nullable: true }) deletedAt!: Date | null;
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
  /** In whole and half points, which a float holds exactly. */
  @Column('double precision', { nullable: true }) earnedPoints!: number | null;
  /** Null until every essay is marked. */
  @Column('boolean', { nullable: true }) passed!: boolean | null;
  @Column('timestamptz') startedAt!: Date;
  @Column('timestamptz') deadline!: Date;
  @Column('timestamptz', { nullable: true }) submittedAt!: Date | null;
  /** Closed only after the deadline and its grace, so whatever arrived in time came before any result was shown. */
  @Column('boolean', { default: false }) hasExpired!: boolean;
}

/** One question of one attempt, as the student saw it, with what they answered. */
@Entity('quiz_answers')
@Unique(['attemptId', 'questionId'])
export class QuizAnswer {
  @IdColumn() id!: number;
  @Column('int') attemptId!: number;
  @References(() => QuizAttempt, 'attempt_id', 'CASCADE') attempt!: QuizAttempt;
  @Column('int') questionId!: number;
  @Column('int') position!: number;
  @Column('jsonb') question!: Question;
  @Column('int', { nullable: true }) choice!: number | null;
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

export const answerOf = ({ choice, text }: QuizAnswer): Answer | null => choice ?? text;
