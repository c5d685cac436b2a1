import { askedTexts, Problem, questionOf, readAnswer, totalPoints, type Answer, type Question } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import {
  ClockService,
  DatabaseService,
  invalidInput,
  RateLimitsService,
  Transactional,
  type Actor,
  type RateLimit,
} from '../../../platform';
import { AccessService, EntitlementsService, PathService } from '../../access';
import { PicturesService } from '../../media';
import { DrawsService } from '../bank/draws.service';
import { wordsOf } from '../marking/answer-keys';
import { PapersService } from './papers.service';
import { GRACE_MS, sectionAt, sectionEnd, timetableOf, withMoreTime, withSectionEnded } from './timetable';
import type { AttemptPaper } from './attempts.responses';
import { dealQuestions } from './deal-questions';
import { GradingService, isInTime } from '../marking/grading.service';
import { QuizAllowance, QuizAnswer, QuizAttempt, type FullQuiz } from '../quizzes.entities';
import { quizErrors } from '../quizzes.errors';
import type { FlagQuestionRequest, SaveAnswerRequest } from '../quizzes.requests';
import { QuizzesService } from '../quizzes.service';

/** For each student: every new attempt copies the quiz. */
const NEW_ATTEMPTS: RateLimit = { name: 'new-attempts', attempts: 120, perSeconds: 60 * 60 };

function answerColumns(question: Question, answer: Answer | null): Pick<QuizAnswer, 'choice' | 'choices' | 'text'> {
  if (Array.isArray(answer)) return { choice: null, choices: answer, text: wordsOf(question, answer).join('\n') };
  return typeof answer === 'number'
    ? { choice: answer, choices: null, text: null }
    : { choice: null, choices: null, text: answer };
}

/** A student's side of sitting a quiz. */
@Injectable()
export class AttemptsService {
  constructor(
    private readonly database: DatabaseService,
    private readonly access: AccessService,
    private readonly entitlements: EntitlementsService,
    private readonly path: PathService,
    private readonly quizzes: QuizzesService,
    private readonly grading: GradingService,
    private readonly papers: PapersService,
    private readonly draws: DrawsService,
    private readonly pictures: PicturesService,
    private readonly limits: RateLimitsService,
    private readonly clock: ClockService,
  ) {}

  /** The open attempt, or else a new one. */
  async start(student: Actor, quizId: number): Promise<AttemptPaper> {
    await this.grading.closeOverdue({ userId: student.id, quizId });
    return this.papers.paperOf(await this.grading.get(await this.openOrCreate(student, quizId)));
  }

  async read(student: Actor, id: number): Promise<AttemptPaper> {
    await this.grading.closeOverdue({ userId: student.id });
    return this.papers.paperOf(await this.requireOwn(student, await this.grading.get(id)));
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
    const row = await this.changeable(attempt, questionId, arrivedAt);
    const answer = readAnswer(row.question, input);
    if (answer instanceof Problem) throw invalidInput({ answer });
    await this.database.tx.update(QuizAnswer, { id: row.id }, answerColumns(row.question, answer));
    if (attempt.hasExpired) await this.grading.grade(attempt);
  }

  async flag(student: Actor, id: number, { questionId, isFlagged }: FlagQuestionRequest): Promise<void> {
    await this.requireOwn(student, await this.grading.get(id));
    const { affected } = await this.database.tx.update(QuizAnswer, { attemptId: id, questionId }, { isFlagged });
    if (!affected) throw quizErrors.QUESTION_NOT_IN_ATTEMPT();
  }

  /** It changes nothing unless the section is being sat and another follows it. The last one ends by `submit`. */
  async finishSection(student: Actor, id: number, section: number): Promise<AttemptPaper> {
    await this.database.transaction(async () => {
      const attempt = await this.requireOwn(student, await this.grading.lock(id));
      const now = this.clock.now();
      if (attempt.status === 'open' && section === sectionAt(attempt, now) && section < attempt.sections.length - 1)
        await this.database.tx.update(QuizAttempt, { id }, withSectionEnded(attempt, now));
    });
    return this.read(student, id);
  }

  /** Raises the extra time of the student's open attempt. Time that a running attempt has been given is never taken back. */
  @Transactional()
  async extend(quizId: number, userId: number, extraMinutes: number): Promise<void> {
    await this.database.lock(`attempt:${quizId}:${userId}`);
    await this.grading.closeOverdue({ userId, quizId });
    const open = await this.database.tx.findOneBy(QuizAttempt, { quizId, userId, status: 'open' });
    const attempt = open && (await this.grading.lock(open.id));
    if (attempt?.status !== 'open' || extraMinutes <= attempt.extraMinutes) return;
    const timetable = withMoreTime(attempt, extraMinutes - attempt.extraMinutes, this.clock.now());
    await this.database.tx.update(QuizAttempt, { id: attempt.id }, { ...timetable, extraMinutes });
  }

  async submit(student: Actor, id: number, arrivedAt?: Date): Promise<AttemptPaper> {
    await this.requireOwn(student, await this.grading.get(id));
    await this.grading.close(id, arrivedAt);
    return this.papers.paperOf(await this.grading.get(id));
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
    await this.path.requireOpen(student, quiz.course, 'quiz', quizId);
    const number = (last?.number ?? 0) + 1;
    const allowance = await this.database.tx.findOneBy(QuizAllowance, { quizId, userId: student.id });
    if (number > (quiz.maxAttempts ?? Infinity) + (allowance?.extraAttempts ?? 0)) throw quizErrors.NO_ATTEMPTS_LEFT();
    await this.limits.spend(NEW_ATTEMPTS, student.id);
    return this.create(quiz, { userId: student.id, number, extraMinutes: allowance?.extraMinutes ?? 0 });
  }

  private async create(
    quiz: FullQuiz,
    sitting: Pick<QuizAttempt, 'userId' | 'number' | 'extraMinutes'>,
  ): Promise<number> {
    const drawn = quiz.draws.length > 0 ? await this.draws.draw(quiz, await this.metIn(quiz.id, sitting.userId)) : [];
    const questions = dealQuestions(quiz, quiz.questions, drawn);
    const startedAt = this.clock.now();
    const { id } = await this.database.tx.save(
      this.database.tx.create(QuizAttempt, {
        ...sitting,
        ...withMoreTime(timetableOf(quiz, startedAt), sitting.extraMinutes, startedAt),
        quizId: quiz.id,
        status: 'open',
        passingScore: quiz.passingScore,
        totalPoints: totalPoints(questions),
        startedAt,
      }),
    );
    await this.database.tx.insert(
      QuizAnswer,
      questions.map((dealt, position) => ({
        ...{ attemptId: id, questionId: dealt.id, bankQuestionId: dealt.bankQuestionId, position },
        section: dealt.section,
        isDrawn: drawn.some((one) => one.id === dealt.id),
        question: questionOf(dealt),
      })),
    );
    const rich = questions.filter(({ format }) => format === 'markdown');
    await this.pictures.attachCopied('attempt_picture', [{ id, texts: rich.flatMap(askedTexts) }]);
    await this.pictures.attachCopied('attempt_key_picture', [{ id, texts: rich.map((one) => one.explanation) }]);
    return id;
  }

  /** The bank's questions that the student's earlier attempts at the quiz drew. */
  private async metIn(quizId: number, userId: number): Promise<number[]> {
    const { kysely } = this.database;
    const earlier = kysely
      .selectFrom('quizAttempts')
      .select('id')
      .where('quizId', '=', quizId)
      .where('userId', '=', userId);
    const met = await kysely
      .selectFrom('quizAnswers')
      .select('questionId')
      .distinct()
      .where('attemptId', 'in', earlier)
      .where('isDrawn', '=', true)
      .execute();
    return met.map(({ questionId }) => questionId);
  }

  private async changeable(attempt: QuizAttempt, questionId: number, arrivedAt: Date): Promise<QuizAnswer> {
    const wasSubmitted = attempt.status !== 'open' && !attempt.hasExpired;
    if (wasSubmitted || !isInTime(attempt, arrivedAt)) throw quizErrors.ATTEMPT_CLOSED();
    const row = await this.database.tx.findOneBy(QuizAnswer, { attemptId: attempt.id, questionId });
    if (!row) throw quizErrors.QUESTION_NOT_IN_ATTEMPT();
    const isOver = arrivedAt.getTime() >= sectionEnd(attempt, row.section) + GRACE_MS;
    if (isOver || row.section > sectionAt(attempt, arrivedAt)) throw quizErrors.SECTION_CLOSED();
    return row;
  }

  private async requireOwn(student: Actor, attempt: QuizAttempt): Promise<QuizAttempt> {
    if (attempt.userId !== student.id) throw quizErrors.ATTEMPT_NOT_FOUND();
    await this.access.requireWholeCourse(student, attempt.quiz.courseId);
    return attempt;
  }
}
