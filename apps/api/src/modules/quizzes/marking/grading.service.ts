import { pointsFor, roundPoints } from '@mirqat/domain';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { sql } from 'kysely';
import { LessThanOrEqual, type FindManyOptions } from 'typeorm';
import {
  ClockService,
  DatabaseService,
  EventsService,
  JobsService,
  JobType,
  orZero,
  Transactional,
} from '../../../platform';
import { StaffNoticesService } from '../../courses';
import { NotificationsService, type NotificationContent } from '../../notifications';
import { GRACE_MS } from '../attempts/timetable';
import { answerOf, QuizAnswer, QuizAttempt } from '../quizzes.entities';
import { quizErrors } from '../quizzes.errors';
import { essayWaitsNotification } from '../quizzes.notifications';

/** May be published again for one quiz, so a handler that rewards it must do so once. */
export class QuizPassed {
  constructor(
    readonly userId: number,
    readonly courseId: number,
    readonly quizId: number,
  ) {}
}

/** A changed mark has left the student with no passing attempt at the quiz. */
export class QuizPassLost {
  constructor(
    readonly userId: number,
    readonly courseId: number,
    readonly quizId: number,
  ) {}
}

/** An attempt has all its marks. It is published again when one of them changes. */
export class AttemptGraded {
  constructor(
    readonly userId: number,
    readonly courseId: number,
  ) {}
}

interface Result {
  status: 'marking' | 'graded';
  earnedPoints: number;
}

export const isInTime = ({ deadline }: QuizAttempt, moment: Date): boolean =>
  moment.getTime() < deadline.getTime() + GRACE_MS;

/** An attempt is loaded with its student, its course and what it needs of its quiz. */
export const ATTEMPT_DETAILS = {
  relations: { user: true, quiz: { course: true } },
  select: {
    quiz: { id: true, courseId: true, title: true, maxAttempts: true, keysShown: true, keysOn: true, deletedAt: true },
  },
} satisfies FindManyOptions<QuizAttempt>;

const CLOSE_OVERDUE_ATTEMPTS = new JobType('close-overdue-attempts', '* * * * *');

/** Closes attempts and adds up their marks. It does not decide who may. */
@Injectable()
export class GradingService implements OnModuleInit {
  constructor(
    private readonly database: DatabaseService,
    private readonly notifications: NotificationsService,
    private readonly staff: StaffNoticesService,
    private readonly events: EventsService,
    private readonly jobs: JobsService,
    private readonly clock: ClockService,
  ) {}

  onModuleInit(): void {
    this.jobs.handle(CLOSE_OVERDUE_ATTEMPTS, () => this.closeOverdue());
  }

  async get(id: number): Promise<QuizAttempt> {
    const [attempt] = await this.database.tx.find(QuizAttempt, { ...ATTEMPT_DETAILS, where: { id } });
    if (!attempt) throw quizErrors.ATTEMPT_NOT_FOUND();
    return attempt;
  }

  /** Makes answering, submitting and marking one attempt take turns. */
  async lock(id: number): Promise<QuizAttempt> {
    await this.database.kysely.selectFrom('quizAttempts').select('id').where('id', '=', id).forNoKeyUpdate().execute();
    return this.get(id);
  }

  answersOf(attemptId: number): Promise<QuizAnswer[]> {
    return this.database.tx.find(QuizAnswer, { where: { attemptId }, order: { position: 'ASC' } });
  }

  /** Submits the attempts whose time has run out. A job does so for everyone, and a request for those that it will read. */
  async closeOverdue(scope: Partial<Pick<QuizAttempt, 'id' | 'userId' | 'quizId'>> = {}): Promise<void> {
    const overdue = await this.database.tx.find(QuizAttempt, {
      select: { id: true },
      where: { ...scope, status: 'open', deadline: LessThanOrEqual(new Date(this.clock.now().getTime() - GRACE_MS)) },
      order: { id: 'ASC' },
    });
    for (const { id } of overdue) await this.closeIfOverdue(id);
  }

  /** The teacher may have given it more time since it was found. */
  @Transactional()
  private async closeIfOverdue(id: number): Promise<void> {
    if (!isInTime(await this.lock(id), this.clock.now())) await this.close(id);
  }

  /** Grades the saved answers. Closing it again changes nothing. */
  @Transactional()
  async close(id: number, at = this.clock.now()): Promise<void> {
    const attempt = await this.lock(id);
    if (attempt.status !== 'open') return;
    await this.database.tx.update(
      QuizAttempt,
      { id },
      { submittedAt: at < attempt.deadline ? at : attempt.deadline, hasExpired: !isInTime(attempt, at) },
    );
    await this.grade(attempt);
  }

  /** Marks each answer by its key, but for those that the teacher has marked. `attempt` must be locked. */
  async grade(attempt: QuizAttempt): Promise<Result> {
    const answers = (await this.answersOf(attempt.id)).filter(({ isMarkedByTeacher }) => !isMarkedByTeacher);
    const graded = this.database.kysely.selectNoFrom([
      sql<number>`unnest(${answers.map((row) => row.id)}::int[])`.as('id'),
      sql<number | null>`unnest(${answers.map((row) => pointsFor(row.question, answerOf(row)))}::float8[])`.as(
        'points',
      ),
    ]);
    await this.database.kysely
      .updateTable('quizAnswers')
      .from(graded.as('graded'))
      .set((eb) => ({ earnedPoints: eb.ref('graded.points') }))
      .whereRef('quizAnswers.id', '=', 'graded.id')
      .whereRef('earnedPoints', 'is distinct from', 'graded.points')
      .execute();
    const result = await this.tally(attempt);
    if (result.status === 'marking' && attempt.status !== 'marking')
      await this.staff.notify(attempt.quiz.course, `essays:${attempt.id}`, essayWaitsNotification(attempt));
    return result;
  }

  /** `attempt` must be locked. */
  async tally(attempt: QuizAttempt): Promise<Result> {
    const { id, totalPoints, passingScore } = attempt;
    const { sum, unmarked } = await this.database.kysely
      .selectFrom('quizAnswers')
      .select(({ fn }) => [
        orZero(fn.sum<number | null>('earnedPoints')).as('sum'),
        fn.countAll<number>().filterWhere('earnedPoints', 'is', null).as('unmarked'),
      ])
      .where('attemptId', '=', id)
      .executeTakeFirstOrThrow();
    const earnedPoints = roundPoints(sum);
    const status = unmarked > 0 ? 'marking' : 'graded';
    const passed = unmarked > 0 ? null : Math.round(100 * earnedPoints) >= passingScore * totalPoints;
    await this.database.tx.update(QuizAttempt, { id }, { status, earnedPoints, passed });
    if (Boolean(passed) !== Boolean(attempt.passed)) await this.publishStanding(attempt);
    if (status === 'graded') await this.events.publish(new AttemptGraded(attempt.userId, attempt.quiz.courseId));
    return { status, earnedPoints };
  }

  /** A mark can go back to an earlier value, so only the time tells one change from another. */
  async tellStudent(attempt: QuizAttempt, { earnedPoints }: Result, message: NotificationContent): Promise<void> {
    const cause = `marked:${attempt.id}:${earnedPoints}:${this.clock.now().getTime()}`;
    await this.notifications.notify(attempt.userId, cause, message);
  }

  private async publishStanding({ userId, quizId, quiz }: QuizAttempt): Promise<void> {
    // Two of a student's attempts may be marked at once, and each must see how the other ended.
    await this.database.lock(`quiz-pass:${quizId}:${userId}`);
    const hasPassed = await this.database.tx.existsBy(QuizAttempt, { quizId, userId, passed: true });
    await this.events.publish(new (hasPassed ? QuizPassed : QuizPassLost)(userId, quiz.courseId, quizId));
  }
}
