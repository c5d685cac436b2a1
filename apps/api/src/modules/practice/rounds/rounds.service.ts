import { pointsFor, Problem, questionOf, readAnswer, type Answer, type Question } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { IsNull } from 'typeorm';
import {
  ClockService,
  DatabaseService,
  invalidInput,
  RateLimitsService,
  Transactional,
  type Actor,
  type RateLimit,
} from '../../../platform';
import { AccessService } from '../../access';
import { BankQuestion, dealOptions, PapersService, wordsOf } from '../../quizzes';
import { withMendedKey } from '../mended-key';
import { PracticeAnswer, PracticeRound } from '../practice.entities';
import { practiceErrors } from '../practice.errors';
import type { PracticeAnswerRequest } from '../practice.requests';
import { CopiesService } from './copies.service';
import { PickingService } from './picking.service';
import type { ShownRound } from './rounds.responses';

/** For each student: every new round copies its questions. */
const NEW_ROUNDS: RateLimit = { name: 'new-practice-rounds', attempts: 120, perSeconds: 60 * 60 };

const inWords = (question: Question, answer: Answer | null): string | null =>
  answer === null ? null : wordsOf(question, answer).join('\n');

/** A student's side of practice. */
@Injectable()
export class RoundsService {
  constructor(
    private readonly database: DatabaseService,
    private readonly access: AccessService,
    private readonly papers: PapersService,
    private readonly picking: PickingService,
    private readonly copies: CopiesService,
    private readonly limits: RateLimitsService,
    private readonly clock: ClockService,
  ) {}

  /** The student's unfinished round of this skill, or else a new one. With no skill, it reviews what is due. */
  @Transactional()
  async start(student: Actor, courseId: number, skill: string | null): Promise<ShownRound> {
    await this.access.requireWholeCourse(student, courseId);
    const { id: userId } = student;
    await this.takeTurn(userId);
    const { tx } = this.database;
    const where = { userId, courseId, skill: skill ?? IsNull() };
    const last = await tx.findOne(PracticeRound, { where, order: { id: 'DESC' } });
    if (last) {
      const shown = await this.shown(last);
      if (shown.answers.some(({ answeredAt }) => answeredAt === null)) return shown;
      await this.copies.dropUnanswered(last.id);
    }

    const questions = await (skill === null
      ? this.picking.forReview(userId, courseId)
      : this.picking.forSkill(userId, courseId, skill));
    if (questions.length === 0)
      throw skill === null ? practiceErrors.NOTHING_TO_REVIEW() : practiceErrors.NOTHING_TO_PRACTISE();
    await this.limits.spend(NEW_ROUNDS, userId);
    const round = await tx.save(tx.create(PracticeRound, { userId, courseId, skill, startedAt: this.clock.now() }));
    await tx.insert(
      PracticeAnswer,
      questions.map((one) => ({
        roundId: round.id,
        bankQuestionId: one.id,
        question: dealOptions(questionOf(one), true),
      })),
    );
    const shown = await this.shown(round);
    await this.copies.attachPictures(shown.answers);
    return shown;
  }

  async read(student: Actor, id: number): Promise<ShownRound> {
    return this.shown(await this.getOwn(student, id));
  }

  /** The first answer stands. Sending another gives the first one's mark. */
  @Transactional()
  async answer(
    student: Actor,
    id: number,
    { questionId, answer: input }: PracticeAnswerRequest,
  ): Promise<PracticeAnswer> {
    const round = await this.getOwn(student, id);
    await this.takeTurn(student.id);
    const { tx } = this.database;
    // An edit of the question waits for this answer, so that the job which follows a mended key finds it.
    const today = await tx.findOne(BankQuestion, { where: { id: questionId }, lock: { mode: 'pessimistic_read' } });
    const row = (await this.shown(round)).answers.find(({ bankQuestionId }) => bankQuestionId === questionId);
    if (!row || !today) throw practiceErrors.QUESTION_LEFT_ROUND();
    if (row.answeredAt !== null) return row;

    const answer = readAnswer(row.question, input);
    if (answer instanceof Problem) throw invalidInput({ answer });
    const question = withMendedKey(today, row.question) ?? row.question;
    const marked = {
      ...{ question, answer, words: inWords(question, answer) },
      ...{ earnedPoints: pointsFor(question, answer), answeredAt: this.clock.now() },
    };
    await tx.update(PracticeAnswer, { id: row.id }, marked);
    if (question !== row.question) await this.copies.attachPictures([{ id: row.id, question }]);
    return { ...row, ...marked };
  }

  private async takeTurn(userId: number): Promise<void> {
    await this.database.lock(`practice:${userId}`);
  }

  private async shown(round: PracticeRound): Promise<ShownRound> {
    const found = await this.copies
      .shownTo(round.userId, await this.papers.beingAsked(round.userId))
      .select('practiceAnswers.id')
      .where('roundId', '=', round.id)
      .orderBy('practiceAnswers.id')
      .execute();
    return { round, answers: await this.database.load(PracticeAnswer, found) };
  }

  private async getOwn(student: Actor, id: number): Promise<PracticeRound> {
    const round = await this.database.tx.findOneBy(PracticeRound, { id, userId: student.id });
    if (!round) throw practiceErrors.ROUND_NOT_FOUND();
    await this.access.requireWholeCourse(student, round.courseId);
    return round;
  }
}
