import { markFields, parseField, pointsFor, Problem } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import type { SelectQueryBuilder } from 'typeorm';
import {
  ClockService,
  DatabaseService,
  givenFields,
  invalidInput,
  matchesSearchOld,
  paginateOld,
  Transactional,
  type Actor,
  type Page,
} from '../../../platform';
import { isTaughtBy } from '../../courses';
import type { AttemptPaper } from '../attempts.responses';
import { GradingService } from './grading.service';
import { answerOf, QuizAnswer, QuizAttempt } from '../quizzes.entities';
import { quizErrors } from '../quizzes.errors';
import { markChangedNotification, markedNotification } from '../quizzes.notifications';
import type { AttemptListQuery, EssayListQuery, MarkEssayRequest } from '../quizzes.requests';
import { QuizzesService } from '../quizzes.service';

/** A teacher's side of attempts: reading them, and marking their answers. */
@Injectable()
export class MarkingService {
  constructor(
    private readonly database: DatabaseService,
    private readonly quizzes: QuizzesService,
    private readonly grading: GradingService,
    private readonly clock: ClockService,
  ) {}

  async listAttempts(teacher: Actor, quizId: number, query: AttemptListQuery): Promise<Page<QuizAttempt>> {
    await this.quizzes.getTaught(teacher, quizId, { orDeleted: true });
    await this.grading.closeOverdue({ quizId });
    const search = matchesSearchOld('user.searchText', query.q);
    const attempts = this.database.tx
      .createQueryBuilder(QuizAttempt, 'attempt')
      .innerJoinAndSelect('attempt.user', 'user')
      .where(givenFields({ quizId, status: query.status }))
      .andWhere(search.sql, search.parameters);
    return paginateOld(attempts.orderBy('attempt.startedAt', 'DESC').addOrderBy('attempt.id', 'DESC'), query);
  }

  async readAttempt(teacher: Actor, id: number): Promise<AttemptPaper> {
    await this.grading.closeOverdue({ id });
    const attempt = await this.grading.get(id);
    if (!isTaughtBy(attempt.quiz.course, teacher)) throw quizErrors.ATTEMPT_NOT_FOUND();
    const answers = await this.grading.answersOf(id);
    return { attempt, answers, shows: attempt.status === 'open' ? 'nothing' : 'key', now: this.clock.now() };
  }

  /** Those that have waited longest come first. */
  listUnmarked(teacher: Actor, query: EssayListQuery): Promise<Page<QuizAnswer>> {
    const essays = this.submittedTo(teacher).andWhere(`attempt.status = 'marking' AND answer.earnedPoints IS NULL`);
    if (query.courseId) essays.andWhere('course.id = :courseId', { courseId: query.courseId });
    return paginateOld(essays.orderBy('attempt.submittedAt').addOrderBy('answer.id'), query);
  }

  /** Any answer of a submitted attempt, as often as need be. The key's own mark hands the answer back to the key. */
  @Transactional()
  async mark(teacher: Actor, id: number, request: MarkEssayRequest): Promise<void> {
    const attempt = await this.grading.lock((await this.getAnswer(teacher, id)).attemptId);
    // Read again under the lock, since a regrade may just have changed its key.
    const row = await this.getAnswer(teacher, id);
    const points = parseField(markFields.points(row.question.points), request.points ?? row.earnedPoints);
    if (points instanceof Problem) throw invalidInput({ points });
    const isMarkedByTeacher =
      points === row.earnedPoints ? row.isMarkedByTeacher : points !== pointsFor(row.question, answerOf(row));
    await this.database.tx.update(
      QuizAnswer,
      { id },
      givenFields({ earnedPoints: points, isMarkedByTeacher, feedback: request.feedback }),
    );
    const result = await this.grading.tally(attempt);
    if (result.status === 'graded' && points !== row.earnedPoints) {
      const message = attempt.status === 'graded' ? markChangedNotification(attempt) : markedNotification(attempt);
      await this.grading.tellStudent(attempt, result, message);
    }
  }

  async getAnswer(teacher: Actor, id: number): Promise<QuizAnswer> {
    const row = await this.submittedTo(teacher).andWhere({ id }).getOne();
    if (!row) throw quizErrors.ESSAY_NOT_FOUND();
    return row;
  }

  private submittedTo(teacher: Actor): SelectQueryBuilder<QuizAnswer> {
    return this.database.tx
      .createQueryBuilder(QuizAnswer, 'answer')
      .innerJoinAndSelect('answer.attempt', 'attempt')
      .innerJoinAndSelect('attempt.user', 'user')
      .innerJoin('attempt.quiz', 'quiz')
      .addSelect(['quiz.id', 'quiz.title'])
      .innerJoinAndSelect('quiz.course', 'course')
      .where('course.teacherId = :teacherId', { teacherId: teacher.id })
      .andWhere(`attempt.status <> 'open'`);
  }
}
