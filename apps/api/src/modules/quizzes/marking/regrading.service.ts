import type { Question } from '@mirqat/domain';
import { sql } from 'kysely';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { In } from 'typeorm';
import {
  DatabaseService,
  isAmong,
  JobsService,
  JobType,
  orZero,
  Transactional,
  type Actor,
  type Select,
} from '../../../platform';
import { staffedBy } from '../../courses';
import { PicturesService } from '../../media';
import { BankService } from '../bank/bank.service';
import { canRegrade, hasAll, isSameKey, keyOf, rightOptions, withKeyOf } from './answer-keys';
import { GradingService } from './grading.service';
import { QuizAnswer, QuizRegrade, savedQuestion, type FullQuiz, type SavedQuestion } from '../quizzes.entities';
import { quizErrors } from '../quizzes.errors';
import { regradedNotification } from '../quizzes.notifications';
import { QuizzesService } from '../quizzes.service';
import type { EarlierKeyResponse, KeyChangeResponse } from './regrading.responses';

const REGRADE_ATTEMPTS = new JobType<{ quizId: number }>('regrade-attempts');
const BATCH_SIZE = 50;

interface Copy {
  questionId: number;
  copy: Question;
  attempts: number;
}

/** A right option that was only reworded is no change of key. Copies that differ only by shuffling count as one. */
function earlierKeys(today: SavedQuestion, copies: Copy[]): EarlierKeyResponse[] {
  const keys = new Map<string, EarlierKeyResponse>();
  for (const { questionId, copy, attempts } of copies) {
    if (questionId !== today.id || copy.type !== today.type || isSameKey(keyOf(copy), keyOf(today))) continue;
    const earlier = {
      question: copy.question,
      format: copy.format,
      key: keyOf(copy),
      canRegrade: canRegrade(today, copy),
    };
    if (!earlier.canRegrade && !hasAll(today.options, rightOptions(copy))) continue;
    const name = JSON.stringify(earlier);
    keys.set(name, { ...earlier, attempts: attempts + (keys.get(name)?.attempts ?? 0) });
  }
  return [...keys.values()];
}

/** Brings a mended key to the attempts that were dealt the wrong one. */
@Injectable()
export class RegradingService implements OnModuleInit {
  constructor(
    private readonly database: DatabaseService,
    private readonly quizzes: QuizzesService,
    private readonly bank: BankService,
    private readonly grading: GradingService,
    private readonly pictures: PicturesService,
    private readonly jobs: JobsService,
  ) {}

  onModuleInit(): void {
    this.jobs.handle(REGRADE_ATTEMPTS, ({ quizId }) => this.regradeBatch(quizId));
  }

  async listChanges(teacher: Actor, quizId: number): Promise<KeyChangeResponse[]> {
    const quiz = await this.quizzes.getStaffed(teacher, quizId, { orDeleted: true });
    const running = await this.database.tx.findOneBy(QuizRegrade, { quizId });
    const copies = await this.countCopies(quizId);
    return (await this.withRekeyedDraws(teacher, quiz))
      .map((saved, index) => ({
        questionId: saved.id,
        number: index + 1,
        isDrawn: index >= quiz.questions.length,
        question: saved.question,
        format: saved.format,
        type: saved.type,
        key: keyOf(saved),
        earlier: earlierKeys(saved, copies),
        isRegrading: running?.questions.some(({ id }) => id === saved.id) ?? false,
      }))
      .filter(({ earlier }) => earlier.length > 0);
  }

  /** Joins a regrade that is under way, and starts it again from the first attempt. */
  @Transactional()
  async start(teacher: Actor, quizId: number, questionId: number): Promise<void> {
    await this.database.lock(`regrade:${quizId}`);
    await this.quizzes.hold(quizId);
    const quiz = await this.quizzes.getStaffed(teacher, quizId, { orDeleted: true });
    const question = (await this.withRekeyedDraws(teacher, quiz)).find(({ id }) => id === questionId);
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

  /** The quiz's own questions, then those that its attempts drew and whose key has been edited. */
  private async withRekeyedDraws(teacher: Actor, { id, questions }: FullQuiz): Promise<SavedQuestion[]> {
    const own = questions.map((question) => question.id);
    const found = await this.rekeyedAnswers(id)
      .select('questionId as id')
      .distinct()
      .where('isDrawn', '=', true)
      .where((eb) => eb.not(isAmong(eb.ref('questionId'), own)))
      .orderBy('questionId')
      .execute();
    const drawn = await this.bank.loadOwn(
      teacher,
      found.map((question) => question.id),
      staffedBy,
    );
    return [...questions, ...drawn.map((row) => savedQuestion(row, row.id))];
  }

  /** Counts the attempts that hold each version of a question, in the order in which they first appeared. */
  private countCopies(quizId: number): Promise<Copy[]> {
    return this.rekeyedAnswers(quizId)
      .select((eb) => [
        'questionId',
        sql<Question>`${eb.ref('question')} || ${JSON.stringify({ passage: null, explanation: null })}::jsonb`.as(
          'copy',
        ),
        eb.fn.countAll<number>().as('attempts'),
      ])
      .groupBy(['questionId', 'copy'])
      .orderBy(({ fn }) => fn.min('attemptId'))
      .execute();
  }

  private rekeyedAnswers(quizId: number): Select<'quizAnswers'> {
    const { kysely } = this.database;
    return kysely
      .selectFrom('quizAnswers')
      .where('attemptId', 'in', kysely.selectFrom('quizAttempts').select('id').where('quizId', '=', quizId))
      .where('bankQuestionId', 'in', kysely.selectFrom('bankQuestions').select('id').where('wasRekeyed', '=', true));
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
      if (question.format === 'markdown')
        await this.pictures.attachCopied('attempt_key_picture', [{ id: attemptId, texts: [question.explanation] }]);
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
