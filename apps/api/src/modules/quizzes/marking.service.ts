import { markFields, parseField, Problem } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import type { SelectQueryBuilder } from 'typeorm';
import {
  Clock,
  Database,
  givenFields,
  invalidInput,
  matchesSearch,
  paginate,
  Transactional,
  type Actor,
  type Page,
} from '../../platform';
import { isTaughtBy } from '../courses';
import { NotificationsService } from '../notifications';
import type { AttemptPaper } from './attempts.responses';
import { Grading } from './grading.service';
import { QuizAnswer, QuizAttempt } from './quizzes.entities';
import { quizErrors } from './quizzes.errors';
import { markedMessage } from './quizzes.messages';
import type { AttemptListQuery, EssayListQuery, MarkEssayRequest } from './quizzes.requests';
import { QuizzesService } from './quizzes.service';

/** A teacher's side of attempts: reading them, and marking their essays. */
@Injectable()
export class Marking {
  constructor(
    private readonly database: Database,
    private readonly quizzes: QuizzesService,
    private readonly grading: Grading,
    private readonly notifications: NotificationsService,
    private readonly clock: Clock,
  ) {}

  async listAttempts(teacher: Actor, quizId: number, query: AttemptListQuery): Promise<Page<QuizAttempt>> {
    await this.quizzes.getTaught(teacher, quizId);
    await this.grading.closeOverdue({ quizId });
    const search = matchesSearch('user.searchText', query.q);
    const attempts = this.database.tx
      .createQueryBuilder(QuizAttempt, 'attempt')
      .innerJoinAndSelect('attempt.user', 'user')
      .where(givenFields({ quizId, status: query.status }))
      .andWhere(search.sql, search.parameters);
    return paginate(attempts.orderBy('attempt.startedAt', 'DESC').addOrderBy('attempt.id', 'DESC'), query);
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
    const essays = this.essaysOf(teacher).andWhere(`attempt.status = 'marking' AND essay.earnedPoints IS NULL`);
    if (query.courseId) essays.andWhere('course.id = :courseId', { courseId: query.courseId });
    return paginate(essays.orderBy('attempt.submittedAt').addOrderBy('essay.id'), query);
  }

  /** A mark can be changed later, and the result follows it. */
  @Transactional()
  async mark(teacher: Actor, id: number, request: MarkEssayRequest): Promise<QuizAnswer> {
    const essay = await this.getEssay(teacher, id);
    const points = parseField(markFields.points(essay.question.points), request.points);
    if (points instanceof Problem) throw invalidInput({ points });
    const attempt = await this.grading.lock(essay.attemptId);
    await this.database.tx.update(
      QuizAnswer,
      { id },
      givenFields({ earnedPoints: points, feedback: request.feedback }),
    );
    const isGraded = (await this.grading.tally(attempt)) === 'graded';
    const marked = await this.getEssay(teacher, id);
    if (isGraded) {
      const cause = `marked:${attempt.id}:${marked.attempt.earnedPoints ?? 0}`;
      await this.notifications.notify(attempt.userId, cause, markedMessage(attempt));
    }
    return marked;
  }

  private async getEssay(teacher: Actor, id: number): Promise<QuizAnswer> {
    const essay = await this.essaysOf(teacher).andWhere({ id }).getOne();
    if (!essay) throw quizErrors.ESSAY_NOT_FOUND();
    return essay;
  }

  private essaysOf(teacher: Actor): SelectQueryBuilder<QuizAnswer> {
    return this.database.tx
      .createQueryBuilder(QuizAnswer, 'essay')
      .innerJoinAndSelect('essay.attempt', 'attempt')
      .innerJoinAndSelect('attempt.user', 'user')
      .innerJoin('attempt.quiz', 'quiz')
      .addSelect(['quiz.id', 'quiz.title'])
      .innerJoinAndSelect('quiz.course', 'course')
      .where('course.teacherId = :teacherId', { teacherId: teacher.id })
      .andWhere(`attempt.status <> 'open' AND essay.question ->> 'type' = 'essay'`);
  }
}
