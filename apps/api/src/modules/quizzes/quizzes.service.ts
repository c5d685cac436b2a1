import { quizScore } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import type { SelectQueryBuilder } from 'typeorm';
import { DatabaseService, matchesSearchOld, paginateOld, type Actor, type Page } from '../../platform';
import { isTaughtBy } from '../courses';
import { Quiz, QuizAttempt } from './quizzes.entities';
import { quizErrors } from './quizzes.errors';
import type { CourseQuizzesQuery, QuizListQuery } from './quizzes.requests';
import { presentManagedQuiz, type ManagedQuizResponse, type QuizStandingResponse } from './quizzes.responses';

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

const whetherDeleted = ({ deleted }: { deleted?: boolean }): string =>
  `quiz.deletedAt IS ${deleted ? 'NOT NULL' : 'NULL'}`;

/** Finds quizzes, each with its course. */
@Injectable()
export class QuizzesService {
  constructor(private readonly database: DatabaseService) {}

  async get(id: number, { orDeleted = false } = {}): Promise<Quiz> {
    const quiz = await this.query().where({ id }).getOne();
    if (!quiz || (quiz.deletedAt && !orDeleted)) throw quizErrors.QUIZ_NOT_FOUND();
    return quiz;
  }

  /** An archived course's buyers still sit its quizzes, so its teacher still reaches them. */
  async getTaught(teacher: Actor, id: number, options?: { orDeleted: boolean }): Promise<Quiz> {
    const quiz = await this.get(id, options);
    if (!isTaughtBy(quiz.course, teacher)) throw quizErrors.QUIZ_NOT_FOUND();
    return quiz;
  }

  /** In the order in which they were made. */
  listOfCourse(courseId: number, userId: number, query: CourseQuizzesQuery): Promise<Page<Quiz>> {
    const quizzes = this.query().where({ courseId }).andWhere(whetherDeleted(query));
    if (query.deleted)
      quizzes.andWhere('EXISTS (SELECT FROM quiz_attempts WHERE quiz_id = quiz.id AND user_id = :userId)', { userId });
    return paginateOld(quizzes.orderBy('quiz.id'), query);
  }

  async listTaught(teacher: Actor, query: QuizListQuery): Promise<Page<ManagedQuizResponse>> {
    const search = matchesSearchOld('quiz.searchText', query.q);
    const quizzes = this.query()
      .where('course.teacherId = :teacherId', { teacherId: teacher.id })
      .andWhere(whetherDeleted(query))
      .andWhere(search.sql, search.parameters);
    if (query.courseId) quizzes.andWhere({ courseId: query.courseId });
    const page = await paginateOld(quizzes.orderBy('quiz.id', 'DESC'), query);
    const counts = await this.attemptCounts(page.items);
    return page.map((quiz) => presentManagedQuiz(quiz, counts.get(quiz.id)));
  }

  async asManaged(quiz: Quiz): Promise<ManagedQuizResponse> {
    return presentManagedQuiz(quiz, (await this.attemptCounts([quiz])).get(quiz.id));
  }

  /** By quiz id. */
  async standings(userId: number, quizzes: Quiz[]): Promise<Map<number, QuizStandingResponse>> {
    const attempts = await this.database.tx
      .createQueryBuilder(QuizAttempt, 'attempt')
      .where({ userId })
      .andWhere('attempt.quizId = ANY(:ids)', { ids: quizzes.map(({ id }) => id) })
      .orderBy('attempt.number')
      .getMany();
    return new Map(quizzes.map(({ id }) => [id, standingFrom(attempts.filter(({ quizId }) => quizId === id))]));
  }

  private async attemptCounts(quizzes: Quiz[]): Promise<Map<number, number>> {
    const rows = await this.database.rows<{ id: number; count: number }>(
      'SELECT quiz_id AS id, count(*) FROM quiz_attempts WHERE quiz_id = ANY($1) GROUP BY quiz_id',
      [quizzes.map(({ id }) => id)],
    );
    return new Map(rows.map(({ id, count }) => [id, count]));
  }

  private query(): SelectQueryBuilder<Quiz> {
    return this.database.tx.createQueryBuilder(Quiz, 'quiz').innerJoinAndSelect('quiz.course', 'course');
  }
}
