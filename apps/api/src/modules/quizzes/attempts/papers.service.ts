import { dayIn } from '@mirqat/domain';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { sql } from 'kysely';
import { ClockService, DatabaseService, type Actor } from '../../../platform';
import { AccessService, manages } from '../../access';
import { staffedBy } from '../../courses';
import { PicturesService, type FilePurpose } from '../../media';
import { SettingsService } from '../../settings';
import { ATTEMPT_DETAILS, GradingService } from '../marking/grading.service';
import { QuizAttempt, type Quiz, type QuizAnswer } from '../quizzes.entities';
import type { AttemptPaper } from './attempts.responses';
import { sectionAt } from './timetable';

export type Shown = AttemptPaper['shows'];

/** A quiz's rules, and how one student's attempts at it stand. */
type SatQuiz = Pick<Quiz, 'keysShown' | 'keysOn' | 'maxAttempts' | 'deletedAt'> &
  Record<'attempts' | 'open' | 'passes', number> & { extraAttempts: number | null };

/** While the student has an attempt open, any review would give its answers away. */
function shownOf(quiz: SatQuiz, today: string): Shown {
  if (quiz.open > 0) return 'nothing';
  if (quiz.keysShown === 'never') return 'score';
  if (quiz.keysShown === 'date') return quiz.keysOn !== null && quiz.keysOn <= today ? 'key' : 'score';
  if (quiz.keysShown === 'submitted' || quiz.passes > 0) return 'key';
  if (quiz.keysShown === 'passed') return 'marks';
  if (quiz.deletedAt || quiz.maxAttempts === null) return 'key';
  return quiz.attempts < quiz.maxAttempts + (quiz.extraAttempts ?? 0) ? 'marks' : 'key';
}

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

  /** What the student may see of their submitted attempts, by the id of each quiz that they have sat. */
  async shownByQuiz(userId: number, quizId?: number): Promise<Map<number, Shown>> {
    const sat = await this.database.kysely
      .selectFrom('quizzes')
      .innerJoin('quizAttempts', 'quizAttempts.quizId', 'quizzes.id')
      .leftJoin('quizAllowances', (join) =>
        join.onRef('quizAllowances.quizId', '=', 'quizzes.id').on('quizAllowances.userId', '=', userId),
      )
      .select(['quizzes.id', 'keysShown', 'keysOn', 'maxAttempts', 'deletedAt', 'extraAttempts'])
      .select(({ fn }) => [
        fn.countAll<number>().as('attempts'),
        fn.countAll<number>().filterWhere('status', '=', 'open').as('open'),
        fn.countAll<number>().filterWhere('passed', '=', true).as('passes'),
      ])
      .where('quizAttempts.userId', '=', userId)
      .where((eb) => eb.and({ 'quizzes.id': quizId }))
      .groupBy(['quizzes.id', 'extraAttempts'])
      .execute();
    const today = dayIn((await this.settings.get()).timezone, this.clock.now());
    return new Map(sat.map((quiz) => [quiz.id, shownOf(quiz, today)]));
  }

  private async reviewable({ quizId, userId, status }: QuizAttempt): Promise<Shown> {
    if (status === 'open') return 'nothing';
    return (await this.shownByQuiz(userId, quizId)).get(quizId) ?? 'nothing';
  }

  /** The rules go by quiz and student, so of each quiz the latest attempt in each status answers for the rest. */
  private async mayView(reader: Actor, fileId: number, purpose: FilePurpose): Promise<boolean> {
    const latest = await this.database.kysely
      .selectFrom('fileUses')
      .innerJoin('quizAttempts', 'quizAttempts.id', 'subjectId')
      .innerJoin('quizzes', 'quizzes.id', 'quizId')
      .innerJoin('courses', 'courses.id', 'quizzes.courseId')
      .select(({ fn }) => fn.max('quizAttempts.id').as('id'))
      .where('fileId', '=', fileId)
      .where('purpose', '=', purpose)
      .where((eb) => eb('quizAttempts.userId', '=', reader.id).or(staffedBy(eb, reader)))
      .groupBy(['quizId', 'quizAttempts.status'])
      .execute();
    for (const { id } of latest) {
      const [attempt] = await this.database.tx.find(QuizAttempt, { ...ATTEMPT_DETAILS, where: { id } });
      if (!attempt) continue;
      if (manages(reader, attempt.quiz.course)) return true;
      if (attempt.userId !== reader.id || !(await this.access.hasWholeCourse(reader, attempt.quiz.course))) continue;
      const isShown = purpose === 'attempt_picture' ? this.showsAsked(attempt, fileId) : this.showsKey(attempt, fileId);
      if (await isShown) return true;
    }
    return false;
  }

  private async showsAsked(attempt: QuizAttempt, fileId: number): Promise<boolean> {
    if (attempt.status !== 'open' || attempt.sections.length === 0) return true;
    const reached = sectionAt(attempt, this.clock.now());
    const holders = await this.questionsWith(attempt, fileId, 'asked');
    return holders.some(({ section }) => section <= reached);
  }

  private async showsKey(attempt: QuizAttempt, fileId: number): Promise<boolean> {
    if ((await this.reviewable(attempt)) !== 'key') return false;
    const withheld = new Set<number | null>(await this.beingAsked(attempt.userId));
    const holders = await this.questionsWith(attempt, fileId, 'explanation');
    return holders.some(({ bankQuestionId }) => !withheld.has(bankQuestionId));
  }

  /** The attempt's questions that have the picture in this part of their copy. */
  private questionsWith(
    attempt: QuizAttempt,
    fileId: number,
    part: 'asked' | 'explanation',
  ): Promise<Pick<QuizAnswer, 'section' | 'bankQuestionId'>[]> {
    const { kysely } = this.database;
    const code = kysely.selectFrom('files').select('code').where('id', '=', fileId);
    return kysely
      .selectFrom('quizAnswers')
      .select(['section', 'bankQuestionId'])
      .where('attemptId', '=', attempt.id)
      .where((eb) => {
        const [copy, key] = [eb.ref('question'), sql.lit('explanation')];
        const texts = part === 'asked' ? sql`${copy} - ${key}` : sql`${copy} -> ${key}`;
        return sql<boolean>`strpos((${texts})::text, ${code}) > 0`;
      })
      .execute();
  }
}
