import { pointsFor } from '@mirqat/domain';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { LessThanOrEqual } from 'typeorm';
import { Clock, Database, EventBus, Jobs, JobType, Transactional } from '../../platform';
import { NotificationsService } from '../notifications';
import { answerOf, QuizAnswer, QuizAttempt } from './quizzes.entities';
import { quizErrors } from './quizzes.errors';
import { essayWaitsMessage } from './quizzes.messages';

/** Published for every passing attempt, so a handler that rewards it must do so once for each quiz. */
export class QuizPassed {
  constructor(
    readonly userId: number,
    readonly quizId: number,
  ) {}
}

const CLOSE_OVERDUE_ATTEMPTS = new JobType('close-overdue-attempts', '* * * * *');

/** Closes attempts and adds up their marks. It does not decide who may. */
@Injectable()
export class Grading implements OnModuleInit {
  constructor(
    private readonly database: Database,
    private readonly notifications: NotificationsService,
    private readonly events: EventBus,
    private readonly jobs: Jobs,
    private readonly clock: Clock,
  ) {}

  onModuleInit(): void {
    this.jobs.handle(CLOSE_OVERDUE_ATTEMPTS, () => this.closeOverdue());
  }

  /** With its student, quiz and course. */
  async get(id: number): Promise<QuizAttempt> {
    const attempt = await this.database.tx
      .createQueryBuilder(QuizAttempt, 'attempt')
      .innerJoinAndSelect('attempt.user', 'user')
      .innerJoinAndSelect('attempt.quiz', 'quiz')
      .innerJoinAndSelect('quiz.course', 'course')
      .where({ id })
      .getOne();
    if (!attempt) throw quizErrors.ATTEMPT_NOT_FOUND();
    return attempt;
  }

  /** Makes answering, submitting and marking one attempt take turns. */
  async lock(id: number): Promise<QuizAttempt> {
    await this.database.rows('SELECT 1 FROM quiz_attempts WHERE id = $1 FOR NO KEY UPDATE', [id]);
    return this.get(id);
  }

  answersOf(attemptId: number): Promise<QuizAnswer[]> {
    return this.database.tx.find(QuizAnswer, { where: { attemptId }, order: { position: 'ASC' } });
  }

  /** Submits what ran out of time. A job does it for everyone; a reader does it first for what they will read. */
  async closeOverdue(scope: Partial<Pick<QuizAttempt, 'id' | 'userId' | 'quizId'>> = {}): Promise<void> {
    const overdue = await this.database.tx.find(QuizAttempt, {
      select: { id: true },
      where: { ...scope, status: 'open', deadline: LessThanOrEqual(this.clock.now()) },
      order: { id: 'ASC' },
    });
    for (const { id } of overdue) await this.close(id);
  }

  /** Grades the saved answers. Closing it again changes nothing. */
  @Transactional()
  async close(id: number): Promise<void> {
    const attempt = await this.lock(id);
    if (attempt.status !== 'open') return;
    const answers = await this.answersOf(id);
    await this.database.rows(
      `UPDATE quiz_answers SET earned_points = graded.points
       FROM unnest($1::int[], $2::int[]) AS graded (id, points) WHERE quiz_answers.id = graded.id`,
      [answers.map((row) => row.id), answers.map((row) => pointsFor(row.question, answerOf(row)))],
    );
    const now = this.clock.now();
    await this.database.tx.update(
      QuizAttempt,
      { id },
      { submittedAt: now < attempt.deadline ? now : attempt.deadline },
    );
    const { teacherId } = attempt.quiz.course;
    if ((await this.tally(attempt)) === 'marking' && teacherId !== null)
      await this.notifications.notify(teacherId, `essays:${id}`, essayWaitsMessage(attempt));
  }

  /** `attempt` must be locked. */
  async tally({ id, userId, quizId, totalPoints, passingScore }: QuizAttempt): Promise<'marking' | 'graded'> {
    const { earnedPoints, unmarked } = await this.database.row<{ earnedPoints: number; unmarked: number }>(
      `SELECT coalesce(sum(earned_points), 0) AS "earnedPoints", count(*) - count(earned_points) AS unmarked
       FROM quiz_answers WHERE attempt_id = $1`,
      [id],
    );
    const status = unmarked > 0 ? 'marking' : 'graded';
    const passed = unmarked > 0 ? null : 100 * earnedPoints >= passingScore * totalPoints;
    await this.database.tx.update(QuizAttempt, { id }, { status, earnedPoints, passed });
    if (passed) await this.events.publish(new QuizPassed(userId, quizId));
    return status;
  }
}
