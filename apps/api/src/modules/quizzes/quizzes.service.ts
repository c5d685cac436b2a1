import { quizScore } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { In } from 'typeorm';
import {
  DatabaseService,
  isAmong,
  matchesSearch,
  Page,
  paginate,
  type Actor,
  type PageQuery,
  type Select,
} from '../../platform';
import { CourseItem, isOnStaff, mayBuild, OPTIONAL_AND_OPEN, rulesOf, staffedBy } from '../courses';
import { Quiz, QuizAllowance, QuizAttempt, QuizQuestion, savedQuestion, type FullQuiz } from './quizzes.entities';
import { quizErrors } from './quizzes.errors';
import type { CourseQuizzesQuery, QuizListQuery } from './quizzes.requests';
import {
  presentManagedQuiz,
  type Candidate,
  type ManagedQuizResponse,
  type QuizStandingResponse,
} from './quizzes.responses';

function standingFrom(attempts: QuizAttempt[]): QuizStandingResponse {
  const scores = attempts.flatMap(({ status, earnedPoints, totalPoints }) =>
    status === 'graded' ? [quizScore(earnedPoints ?? 0, totalPoints)] : [],
  );
  return {
    attemptsUsed: attempts.length,
    openAttemptId: attempts.find(({ status }) => status === 'open')?.id ?? null,
    lastAttemptId: attempts.findLast(({ status }) => status !== 'open')?.id ?? null,
    submittedAttemptIds: attempts.filter(({ status }) => status !== 'open').map(({ id }) => id),
    bestScore: scores.length > 0 ? Math.max(...scores) : null,
    hasPassed: attempts.some(({ passed }) => passed),
    awaitsMarking: attempts.some(({ status }) => status === 'marking'),
  };
}

/** Finds quizzes, each with its course and its own questions. */
@Injectable()
export class QuizzesService {
  constructor(private readonly database: DatabaseService) {}

  async get(id: number, { orDeleted = false } = {}): Promise<FullQuiz> {
    const [quiz] = await this.load([{ id }]);
    if (!quiz || (quiz.deletedAt && !orDeleted)) throw quizErrors.QUIZ_NOT_FOUND();
    return quiz;
  }

  /** An archived course's buyers still sit its quizzes, so its teacher still reaches them. */
  async getTaught(teacher: Actor, id: number, options?: { orDeleted: boolean }): Promise<FullQuiz> {
    const quiz = await this.get(id, options);
    if (!mayBuild(quiz.course, teacher)) throw quizErrors.QUIZ_NOT_FOUND();
    return quiz;
  }

  /** For reading it and its results, which assistants do too. */
  async getStaffed(member: Actor, id: number, options?: { orDeleted: boolean }): Promise<FullQuiz> {
    const quiz = await this.get(id, options);
    if (!isOnStaff(quiz.course, member)) throw quizErrors.QUIZ_NOT_FOUND();
    return quiz;
  }

  /** Keeps the quiz from being edited or deleted until the transaction ends. */
  async hold(id: number): Promise<void> {
    await this.database.kysely.selectFrom('quizzes').select('id').where('id', '=', id).forKeyShare().execute();
  }

  /** In the order in which they were made. */
  async listOfCourse(courseId: number, userId: number, query: CourseQuizzesQuery): Promise<Page<FullQuiz>> {
    let quizzes = this.quizIds(query).where('courseId', '=', courseId);
    if (query.deleted) {
      const attempted = this.database.kysely.selectFrom('quizAttempts').select('quizId').where('userId', '=', userId);
      quizzes = quizzes.where('id', 'in', attempted);
    }
    return this.loadPage(quizzes.orderBy('id'), query);
  }

  async listTaught(teacher: Actor, query: QuizListQuery): Promise<Page<ManagedQuizResponse>> {
    const taught = this.database.kysely
      .selectFrom('courses')
      .select('id')
      .where((eb) => staffedBy(eb, teacher));
    let quizzes = this.quizIds(query)
      .where('courseId', 'in', taught)
      .where((eb) => matchesSearch(eb.ref('searchText'), query.q));
    if (query.courseId) quizzes = quizzes.where('courseId', '=', query.courseId);
    const page = await this.loadPage(quizzes.orderBy('id', 'desc'), query);
    const counts = await this.attemptCounts(page.items);
    return page.map((quiz) => presentManagedQuiz(quiz, counts.get(quiz.id)));
  }

  async asManaged(quiz: FullQuiz): Promise<ManagedQuizResponse> {
    return presentManagedQuiz(quiz, (await this.attemptCounts([quiz])).get(quiz.id));
  }

  /** Gives how the student stands in each quiz, by the quiz's id. */
  async standings(userId: number, quizzes: Quiz[]): Promise<Map<number, Candidate>> {
    const where = { userId, quizId: In(quizzes.map(({ id }) => id)) };
    const attempts = await this.database.tx.find(QuizAttempt, { where, order: { number: 'ASC' } });
    const allowances = await this.database.tx.findBy(QuizAllowance, where);
    return new Map(
      quizzes.map(({ id }) => {
        const isOfQuiz = ({ quizId }: { quizId: number }): boolean => quizId === id;
        return [id, { standing: standingFrom(attempts.filter(isOfQuiz)), allowance: allowances.find(isOfQuiz) }];
      }),
    );
  }

  private async loadPage(quizzes: Select<'quizzes', { id: number }>, query: PageQuery): Promise<Page<FullQuiz>> {
    const { items, total } = await paginate(quizzes, query);
    return new Page(await this.load(items), total);
  }

  private async load(found: { id: number }[]): Promise<FullQuiz[]> {
    const quizzes = await this.database.load(Quiz, found, { course: true });
    const links = await this.database.tx.find(QuizQuestion, {
      where: { quizId: In(quizzes.map(({ id }) => id)) },
      relations: { bankQuestion: true },
      order: { position: 'ASC' },
    });
    const items = await this.database.tx.findBy(CourseItem, {
      kind: 'quiz',
      subjectId: In(quizzes.map(({ id }) => id)),
    });
    return quizzes.map((quiz) => ({
      ...quiz,
      rules: rulesOf(items.find(({ subjectId }) => subjectId === quiz.id) ?? OPTIONAL_AND_OPEN),
      questions: links
        .filter(({ quizId }) => quizId === quiz.id)
        .map(({ bankQuestion, idInQuiz, section }) => savedQuestion(bankQuestion, idInQuiz, section)),
    }));
  }

  private async attemptCounts(quizzes: Quiz[]): Promise<Map<number, number>> {
    const ids = quizzes.map(({ id }) => id);
    const rows = await this.database.kysely
      .selectFrom('quizAttempts')
      .select((eb) => ['quizId', eb.fn.countAll<number>().as('count')])
      .where((eb) => isAmong(eb.ref('quizId'), ids))
      .groupBy('quizId')
      .execute();
    return new Map(rows.map(({ quizId, count }) => [quizId, count]));
  }

  private quizIds({ deleted }: { deleted?: boolean }): Select<'quizzes', { id: number }> {
    return this.database.kysely
      .selectFrom('quizzes')
      .select('id')
      .where('deletedAt', deleted ? 'is not' : 'is', null);
  }
}
