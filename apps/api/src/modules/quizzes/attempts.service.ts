import { Problem, readAnswer, totalPoints } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import {
  ClockService,
  DatabaseService,
  invalidInput,
  MINUTE_MS,
  RateLimitsService,
  Transactional,
  type Actor,
  type RateLimit,
} from '../../platform';
import { AccessService, EntitlementsService } from '../access';
import type { AttemptPaper } from './attempts.responses';
import { dealQuestions } from './deal-questions';
import { GradingService, isInTime } from './marking/grading.service';
import { QuizAnswer, QuizAttempt, type Quiz } from './quizzes.entities';
import { quizErrors } from './quizzes.errors';
import type { SaveAnswerRequest } from './quizzes.requests';
import { QuizzesService } from './quizzes.service';

/** For each student: every new attempt copies the quiz. */
const NEW_ATTEMPTS: RateLimit = { name: 'new-attempts', attempts: 120, perSeconds: 60 * 60 };

/** A student's side of sitting a quiz. */
@Injectable()
export class AttemptsService {
  constructor(
    private readonly database: DatabaseService,
    private readonly access: AccessService,
    private readonly entitlements: EntitlementsService,
    private readonly quizzes: QuizzesService,
    private readonly grading: GradingService,
    private readonly limits: RateLimitsService,
    private readonly clock: ClockService,
  ) {}

  /** The open attempt, or else a new one. */
  async start(student: Actor, quizId: number): Promise<AttemptPaper> {
    await this.grading.closeOverdue({ userId: student.id, quizId });
    return this.paperOf(await this.grading.get(await this.openOrCreate(student, quizId)));
  }

  async read(student: Actor, id: number): Promise<AttemptPaper> {
    await this.grading.closeOverdue({ userId: student.id });
    return this.paperOf(await this.requireOwn(student, await this.grading.get(id)));
  }

  /** An answer that arrived in time counts, even if the attempt expired while it waited its turn. */
  @Transactional()
  async saveAnswer(
    student: Actor,
    id: number,
    { questionId, answer: input }: SaveAnswerRequest,
    arrivedAt: Date,
  ): Promise<void> {
    const attempt = await this.requireOwn(student, await this.grading.lock(id));
    const wasSubmitted = attempt.status !== 'open' && !attempt.hasExpired;
    if (wasSubmitted || !isInTime(attempt, arrivedAt)) throw quizErrors.ATTEMPT_CLOSED();
    const row = await this.database.tx.findOneBy(QuizAnswer, { attemptId: id, questionId });
    if (!row) throw quizErrors.QUESTION_NOT_IN_ATTEMPT();
    const answer = readAnswer(row.question, input);
    if (answer instanceof Problem) throw invalidInput({ answer });
    await this.database.tx.update(
      QuizAnswer,
      { id: row.id },
      typeof answer === 'number' ? { choice: answer } : { choice: null, text: answer },
    );
    if (attempt.hasExpired) await this.grading.grade(attempt);
  }

  async submit(student: Actor, id: number, arrivedAt?: Date): Promise<AttemptPaper> {
    await this.requireOwn(student, await this.grading.get(id));
    await this.grading.close(id, arrivedAt);
    return this.paperOf(await this.grading.get(id));
  }

  @Transactional()
  private async openOrCreate(student: Actor, quizId: number): Promise<number> {
    await this.quizzes.hold(quizId);
    const quiz = await this.quizzes.get(quizId);
    await this.access.requireWholeCourse(student, quiz.courseId);
    if (!(await this.entitlements.holds(student.id, quiz.courseId))) throw quizErrors.QUIZ_FOR_STUDENTS();

    await this.database.lock(`attempt:${quizId}:${student.id}`);
    const last = await this.database.tx.findOne(QuizAttempt, {
      where: { quizId, userId: student.id },
      order: { number: 'DESC' },
    });
    if (last?.status === 'open') return last.id;
    if (!quiz.isPublished) throw quizErrors.QUIZ_UNAVAILABLE();
    const number = (last?.number ?? 0) + 1;
    if (number > (quiz.maxAttempts ?? Infinity)) throw quizErrors.NO_ATTEMPTS_LEFT();
    await this.limits.spend(NEW_ATTEMPTS, student.id);
    return this.create(student.id, quiz, number);
  }

  private async create(userId: number, quiz: Quiz, number: number): Promise<number> {
    const startedAt = this.clock.now();
    const { id: attemptId } = await this.database.tx.save(
      this.database.tx.create(QuizAttempt, {
        quizId: quiz.id,
        userId,
        number,
        status: 'open',
        passingScore: quiz.passingScore,
        totalPoints: totalPoints(quiz.questions),
        startedAt,
        deadline: new Date(startedAt.getTime() + quiz.timeLimit * MINUTE_MS),
      }),
    );
    await this.database.tx.insert(
      QuizAnswer,
      dealQuestions(quiz).map(({ id, ...question }, position) => ({ attemptId, questionId: id, position, question })),
    );
    return attemptId;
  }

  private async requireOwn(student: Actor, attempt: QuizAttempt): Promise<QuizAttempt> {
    if (attempt.userId !== student.id) throw quizErrors.ATTEMPT_NOT_FOUND();
    await this.access.requireWholeCourse(student, attempt.quiz.courseId);
    return attempt;
  }

  private async paperOf(attempt: QuizAttempt): Promise<AttemptPaper> {
    const shows = await this.reviewable(attempt);
    return { attempt, answers: await this.grading.answersOf(attempt.id), shows, now: this.clock.now() };
  }

  /**
   * While the student has an attempt open, any review would give its answers away. While they have not passed and have
   * some of a limited number of attempts left, they see their marks but not the key.
   */
  private async reviewable({ quiz, quizId, userId, status }: QuizAttempt): Promise<AttemptPaper['shows']> {
    if (status === 'open') return 'nothing';
    const attempts = await this.database.tx.findBy(QuizAttempt, { quizId, userId });
    if (attempts.some((attempt) => attempt.status === 'open')) return 'nothing';
    const hasMoreToUse = !quiz.deletedAt && quiz.maxAttempts !== null && attempts.length < quiz.maxAttempts;
    return hasMoreToUse && !attempts.some(({ passed }) => passed) ? 'marks' : 'key';
  }
}
