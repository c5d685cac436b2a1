import { Injectable } from '@nestjs/common';
import { In } from 'typeorm';
import {
  ClockService,
  DatabaseService,
  givenFields,
  Page,
  paginate,
  Transactional,
  type Actor,
  type PageQuery,
} from '../../../platform';
import { EntitlementsService } from '../../access';
import { NotificationsService } from '../../notifications';
import { User } from '../../users';
import { AttemptsService } from '../attempts/attempts.service';
import { QuizAllowance } from '../quizzes.entities';
import { quizErrors } from '../quizzes.errors';
import { allowanceNotification } from '../quizzes.notifications';
import { QuizzesService } from '../quizzes.service';
import type { AllowanceRequest } from './allowances.requests';
import type { Allowance } from './allowances.responses';

/** More time or more attempts that a teacher gives one student at one quiz. */
@Injectable()
export class AllowancesService {
  constructor(
    private readonly database: DatabaseService,
    private readonly quizzes: QuizzesService,
    private readonly attempts: AttemptsService,
    private readonly entitlements: EntitlementsService,
    private readonly notifications: NotificationsService,
    private readonly clock: ClockService,
  ) {}

  async list(teacher: Actor, quizId: number, query: PageQuery): Promise<Page<Allowance>> {
    await this.quizzes.getStaffed(teacher, quizId, { orDeleted: true });
    const students = this.database.kysely
      .selectFrom('quizAllowances')
      .select('userId')
      .where('quizId', '=', quizId)
      .where((eb) => eb('extraMinutes', '>', 0).or('extraAttempts', '>', 0));
    const { items, total } = await paginate(students.orderBy('userId'), query);
    const allowances = await this.database.tx.find(QuizAllowance, {
      where: { quizId, userId: In(items.map(({ userId }) => userId)) },
      relations: { user: true },
      order: { userId: 'ASC' },
    });
    return new Page(allowances, total);
  }

  /** A student of the course who has been given nothing has an allowance of zeros. */
  async get(teacher: Actor, quizId: number, userId: number): Promise<Allowance> {
    const { courseId } = await this.quizzes.getStaffed(teacher, quizId);
    const given = await this.database.tx.findOne(QuizAllowance, {
      where: { quizId, userId },
      relations: { user: true },
    });
    if (given) return given;
    if (!(await this.entitlements.holds(userId, courseId))) throw quizErrors.NOT_THE_COURSES_STUDENT();
    return { user: await this.database.tx.findOneByOrFail(User, { id: userId }), extraMinutes: 0, extraAttempts: 0 };
  }

  @Transactional()
  async set(teacher: Actor, quizId: number, userId: number, changes: AllowanceRequest): Promise<void> {
    await this.quizzes.hold(quizId);
    const before = await this.get(teacher, quizId, userId);
    const { extraMinutes, extraAttempts } = { ...before, ...givenFields(changes) };
    await this.attempts.extend(quizId, userId, extraMinutes);
    await this.database.tx.upsert(QuizAllowance, { quizId, userId, extraMinutes, extraAttempts }, ['quizId', 'userId']);
    if (extraMinutes > before.extraMinutes || extraAttempts > before.extraAttempts) {
      const cause = `allowance:${quizId}:${extraMinutes}:${extraAttempts}:${this.clock.now().getTime()}`;
      await this.notifications.notify(userId, cause, allowanceNotification(await this.quizzes.get(quizId)));
    }
  }
}
