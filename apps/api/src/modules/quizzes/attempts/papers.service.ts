import { dayIn } from '@mirqat/domain';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { ClockService, DatabaseService, type Actor } from '../../../platform';
import { AccessService, manages } from '../../access';
import { PicturesService, type FilePurpose } from '../../media';
import { SettingsService } from '../../settings';
import { ATTEMPT_DETAILS, GradingService } from '../marking/grading.service';
import { QuizAllowance, QuizAttempt } from '../quizzes.entities';
import type { AttemptPaper } from './attempts.responses';

/** Decides how much of an attempt its student sees. */
@Injectable()
export class PapersService implements OnModuleInit {
  constructor(
    private readonly database: DatabaseService,
    private readonly grading: GradingService,
    private readonly access: AccessService,
    private readonly pictures: PicturesService,
    private readonly settings: SettingsService,
    private readonly clock: ClockService,
  ) {}

  onModuleInit(): void {
    for (const purpose of ['attempt_picture', 'attempt_key_picture'] as const)
      this.pictures.showWhen(
        purpose,
        async (fileId, reader) => reader !== null && this.mayView(reader, fileId, purpose),
      );
  }

  async paperOf(attempt: QuizAttempt): Promise<AttemptPaper> {
    const shows = await this.reviewable(attempt);
    const answers = await this.grading.answersOf(attempt.id);
    const beingAsked = shows === 'nothing' ? [] : await this.beingAsked(attempt.userId);
    return { attempt, answers, shows, withheld: new Set(beingAsked), now: this.clock.now() };
  }

  /** The bank's questions that are in the student's open attempts. Nothing may show their keys meanwhile. */
  async beingAsked(userId: number): Promise<number[]> {
    const { kysely } = this.database;
    const open = kysely
      .selectFrom('quizAttempts')
      .select('id')
      .where('userId', '=', userId)
      .where('status', '=', 'open');
    const asked = await kysely
      .selectFrom('quizAnswers')
      .select('bankQuestionId')
      .where('attemptId', 'in', open)
      .execute();
    return asked.flatMap(({ bankQuestionId }) => bankQuestionId ?? []);
  }

  /** While the student has an attempt open, any review would give its answers away. */
  private async reviewable({ quiz, quizId, userId, status }: QuizAttempt): Promise<AttemptPaper['shows']> {
    if (status === 'open') return 'nothing';
    const attempts = await this.database.tx.findBy(QuizAttempt, { quizId, userId });
    if (attempts.some((attempt) => attempt.status === 'open')) return 'nothing';
    if (quiz.keysShown === 'never') return 'score';
    if (quiz.keysShown === 'date') return (await this.hasCome(quiz.keysOn)) ? 'key' : 'score';
    if (quiz.keysShown === 'submitted' || attempts.some(({ passed }) => passed)) return 'key';
    if (quiz.keysShown === 'passed') return 'marks';
    if (quiz.deletedAt || quiz.maxAttempts === null) return 'key';
    const allowance = await this.database.tx.findOneBy(QuizAllowance, { quizId, userId });
    return attempts.length < quiz.maxAttempts + (allowance?.extraAttempts ?? 0) ? 'marks' : 'key';
  }

  private async hasCome(day: string | null): Promise<boolean> {
    return day !== null && day <= dayIn((await this.settings.get()).timezone, this.clock.now());
  }

  /** Of each quiz, the latest attempt that has the picture answers for the rest, since the rules go by quiz and student. */
  private async mayView(reader: Actor, fileId: number, purpose: FilePurpose): Promise<boolean> {
    const latest = await this.database.kysely
      .selectFrom('fileUses')
      .innerJoin('quizAttempts', 'quizAttempts.id', 'subjectId')
      .innerJoin('quizzes', 'quizzes.id', 'quizId')
      .innerJoin('courses', 'courses.id', 'quizzes.courseId')
      .select(({ fn }) => fn.max('quizAttempts.id').as('id'))
      .where('fileId', '=', fileId)
      .where('purpose', '=', purpose)
      .where((eb) => eb('quizAttempts.userId', '=', reader.id).or('courses.teacherId', '=', reader.id))
      .groupBy('quizId')
      .execute();
    for (const { id } of latest) {
      const [attempt] = await this.database.tx.find(QuizAttempt, { ...ATTEMPT_DETAILS, where: { id } });
      if (!attempt) continue;
      if (manages(reader, attempt.quiz.course)) return true;
      if (attempt.userId !== reader.id || !(await this.access.hasWholeCourse(reader, attempt.quiz.course))) continue;
      if (purpose === 'attempt_picture' || (await this.reviewable(attempt)) === 'key') return true;
    }
    return false;
  }
}
