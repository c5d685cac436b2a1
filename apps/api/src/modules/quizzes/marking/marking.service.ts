import { markFields, parseField, pointsFor, Problem } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { In } from 'typeorm';
import {
  ClockService,
  DatabaseService,
  givenFields,
  invalidInput,
  matchesSearch,
  Page,
  paginate,
  Transactional,
  type Actor,
} from '../../../platform';
import { isOnStaff, staffedBy } from '../../courses';
import type { AttemptPaper } from '../attempts/attempts.responses';
import { ATTEMPT_DETAILS, GradingService } from './grading.service';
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
    await this.quizzes.getStaffed(teacher, quizId, { orDeleted: true });
    await this.grading.closeOverdue({ quizId });
    let attempts = this.database.kysely
      .selectFrom('quizAttempts as attempt')
      .innerJoin('users', 'users.id', 'attempt.userId')
      .select('attempt.id')
      .where('attempt.quizId', '=', quizId)
      .where((eb) => matchesSearch(eb.ref('users.searchText'), query.q))
      .orderBy('attempt.startedAt', 'desc')
      .orderBy('attempt.id', 'desc');
    if (query.status) attempts = attempts.where('attempt.status', '=', query.status);
    return this.database.loadPage(QuizAttempt, await paginate(attempts, query), { user: true });
  }

  async readAttempt(teacher: Actor, id: number): Promise<AttemptPaper> {
    await this.grading.closeOverdue({ id });
    const attempt = await this.grading.get(id);
    if (!isOnStaff(attempt.quiz.course, teacher)) throw quizErrors.ATTEMPT_NOT_FOUND();
    const answers = await this.grading.answersOf(id);
    return {
      attempt,
      answers,
      shows: attempt.status === 'open' ? 'nothing' : 'key',
      hasAllSections: true,
      now: this.clock.now(),
    };
  }

  /** Those that have waited longest come first. */
  async listUnmarked(teacher: Actor, query: EssayListQuery): Promise<Page<QuizAnswer>> {
    let essays = this.database.kysely
      .selectFrom('quizAnswers as answer')
      .innerJoin('quizAttempts as attempt', 'attempt.id', 'answer.attemptId')
      .innerJoin('quizzes', 'quizzes.id', 'attempt.quizId')
      .innerJoin('courses', 'courses.id', 'quizzes.courseId')
      .select('answer.id')
      .where((eb) => staffedBy(eb, teacher))
      .where('attempt.status', '=', 'marking')
      .where('answer.earnedPoints', 'is', null)
      .orderBy('attempt.submittedAt')
      .orderBy('answer.id');
    if (query.courseId) essays = essays.where('courses.id', '=', query.courseId);
    const { items, total } = await paginate(essays, query);
    return new Page(await this.loadAnswers(items), total);
  }

  /**
   * The teacher may mark any answer of a submitted attempt, any number of times. An answer that is given the mark which
   * the key would give it follows the key again in a regrade.
   */
  @Transactional()
  async mark(teacher: Actor, id: number, request: MarkEssayRequest): Promise<void> {
    const attempt = await this.grading.lock((await this.getAnswer(teacher, id)).attemptId);
    // Read again under the lock, since a regrade may just have changed its key.
    const row = await this.getAnswer(teacher, id);
    // Partial credit may be no whole or half point, and stays when only the feedback is sent.
    const kept = request.points === undefined ? row.earnedPoints : null;
    const points = kept ?? parseField(markFields.points(row.question.points), request.points);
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
    const [row] = await this.loadAnswers([{ id }]);
    if (!row || row.attempt.status === 'open' || !isOnStaff(row.attempt.quiz.course, teacher))
      throw quizErrors.ESSAY_NOT_FOUND();
    return row;
  }

  /** Gives the answers in the order of their ids, each with its attempt. The caller decides who may read them. */
  async loadAnswers(found: { id: number }[]): Promise<QuizAnswer[]> {
    const answers = await this.database.load(QuizAnswer, found);
    const where = { id: In(answers.map(({ attemptId }) => attemptId)) };
    const attempts = await this.database.tx.find(QuizAttempt, { ...ATTEMPT_DETAILS, where });
    return answers.flatMap((answer) => {
      const attempt = attempts.find(({ id }) => id === answer.attemptId);
      return attempt ? Object.assign(answer, { attempt }) : [];
    });
  }
}
