import { Injectable, type OnModuleInit } from '@nestjs/common';
import { In } from 'typeorm';
import { DatabaseService, isAmong, JobsService, JobType, orZero, Transactional, type Actor } from '../../../platform';
import { copiedKey, hasAll, isSameKey, keyOf, offersRightOption, withKeyOf } from './answer-keys';
import { GradingService } from './grading.service';
import { QuizAnswer, QuizRegrade, type SavedQuestion } from '../quizzes.entities';
import { quizErrors } from '../quizzes.errors';
import { regradedNotification } from '../quizzes.notifications';
import { QuizzesService } from '../quizzes.service';
import type { EarlierKeyResponse, KeyChangeResponse } from './regrading.responses';

const REGRADE_ATTEMPTS = new JobType<{ quizId: number }>('regrade-attempts');
const BATCH_SIZE = 50;

/** Brings a mended key to the attempts that were dealt the wrong one. */
@Injectable()
export class RegradingService implements OnModuleInit {
  constructor(
    private readonly database: DatabaseService,
    private readonly quizzes: QuizzesService,
    private readonly grading: GradingService,
    private readonly jobs: JobsService,
  ) {}

  onModuleInit(): void {
    this.jobs.handle(REGRADE_ATTEMPTS, ({ quizId }) => this.regradeBatch(quizId));
  }

  /** A right option that was only reworded is no change of key. */
  async listChanges(teacher: Actor, quizId: number): Promise<KeyChangeResponse[]> {
    const { questions } = await this.quizzes.getTaught(teacher, quizId, { orDeleted: true });
    const running = await this.database.tx.findOneBy(QuizRegrade, { quizId });
    const copies = await this.countCopies(quizId, questions);
    return questions
      .map((saved, index) => ({
        questionId: saved.id,
        number: index + 1,
        question: saved.question,
        type: saved.type,
        key: keyOf(saved),
        earlier: copies
          .filter(({ questionId, key }) => questionId === saved.id && !isSameKey(key, keyOf(saved)))
          .filter(({ key, canRegrade }) => canRegrade || hasAll(saved.options, key))
          .map(({ questionId: _id, ...copy }) => copy),
        isRegrading: running?.questions.some(({ id }) => id === saved.id) ?? false,
      }))
      .filter(({ earlier }) => earlier.length > 0);
  }

  /** Joins a regrade that is under way, and starts it again from the first attempt. */
  @Transactional()
  async start(teacher: Actor, quizId: number, questionId: number): Promise<void> {
    await this.database.lock(`regrade:${quizId}`);
    await this.quizzes.hold(quizId);
    const quiz = await this.quizzes.getTaught(teacher, quizId, { orDeleted: true });
    const question = quiz.questions.find(({ id }) => id === questionId);
    if (!question) throw quizErrors.QUESTION_NOT_IN_QUIZ();
    const running = await this.database.tx.findOneBy(QuizRegrade, { quizId });
    const questions = [...(running?.questions ?? []).filter(({ id }) => id !== questionId), question];
    const { lastAttemptId } = await this.database.kysely
      .selectFrom('quizAttempts')
      .select(({ fn }) => orZero(fn.max('id')).as('lastAttemptId'))
      .where('quizId', '=', quizId)
      .executeTakeFirstOrThrow();
    await this.database.tx.upsert(QuizRegrade, { quizId, questions, afterAttemptId: 0, lastAttemptId }, ['quizId']);
    await this.jobs.enqueue(REGRADE_ATTEMPTS, { quizId });
  }

  /** Counts the attempts that hold each question with each wording and key, in the order in which they first appeared. */
  private countCopies(
    quizId: number,
    questions: SavedQuestion[],
  ): Promise<(EarlierKeyResponse & { questionId: number })[]> {
    const { kysely } = this.database;
    const keyed = questions.filter(({ type }) => type !== 'essay');
    const copies = kysely
      .selectFrom('quizAnswers')
      .select((eb) => [
        'attemptId',
        'questionId',
        eb.ref('question', '->>').key('question').as('question'),
        copiedKey(eb).as('key'),
        offersRightOption(eb, keyed).as('canRegrade'),
      ])
      .where('attemptId', 'in', kysely.selectFrom('quizAttempts').select('id').where('quizId', '=', quizId))
      .where((eb) =>
        isAmong(
          eb.ref('questionId'),
          keyed.map(({ id }) => id),
        ),
      );
    return kysely
      .selectFrom(copies.as('copy'))
      .select(({ fn }) => ['questionId', 'question', 'key', 'canRegrade', fn.countAll<number>().as('attempts')])
      .groupBy(['questionId', 'question', 'key', 'canRegrade'])
      .orderBy(({ fn }) => fn.min('attemptId'))
      .execute();
  }

  @Transactional()
  private async regradeBatch(quizId: number): Promise<void> {
    await this.database.lock(`regrade:${quizId}`);
    const regrade = await this.database.tx.findOneBy(QuizRegrade, { quizId });
    if (!regrade) return;
    const batch = await this.database.kysely
      .selectFrom('quizAttempts')
      .select('id')
      .where('quizId', '=', quizId)
      .where('id', '>', regrade.afterAttemptId)
      .where('id', '<=', regrade.lastAttemptId)
      .orderBy('id')
      .limit(BATCH_SIZE)
      .forNoKeyUpdate()
      .execute();
    const ids = batch.map(({ id }) => id);
    for (const id of await this.mendKeys(ids, regrade.questions)) await this.regrade(id);
    if (ids.length === 0) {
      await this.database.tx.delete(QuizRegrade, { quizId });
      return;
    }
    await this.database.tx.update(QuizRegrade, { quizId }, { afterAttemptId: Math.max(...ids) });
    await this.jobs.enqueue(REGRADE_ATTEMPTS, { quizId });
  }

  /** Gives the ids of the attempts that it changed. */
  private async mendKeys(attemptIds: number[], questions: SavedQuestion[]): Promise<Set<number>> {
    const answers = await this.database.tx.find(QuizAnswer, {
      where: { attemptId: In(attemptIds), questionId: In(questions.map(({ id }) => id)) },
      order: { id: 'ASC' },
    });
    const mended = new Set<number>();
    for (const { id, attemptId, questionId, question: copy } of answers) {
      const today = questions.find((saved) => saved.id === questionId);
      const question = today && withKeyOf(today, copy);
      if (!question) continue;
      await this.database.tx.update(QuizAnswer, { id }, { question });
      mended.add(attemptId);
    }
    return mended;
  }

  /** An open attempt is graded by its new key when it is submitted. */
  private async regrade(id: number): Promise<void> {
    const attempt = await this.grading.get(id);
    if (attempt.status === 'open') return;
    const result = await this.grading.grade(attempt);
    if (result.earnedPoints !== attempt.earnedPoints)
      await this.grading.tellStudent(attempt, result, regradedNotification(attempt));
  }
}
