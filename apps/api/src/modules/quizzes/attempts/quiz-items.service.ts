import { quizScore, type ItemState } from '@mirqat/domain';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { expressionBuilder } from 'kysely';
import { DatabaseService, isAmong } from '../../../platform';
import { ONE_BY_ONE, PathService, type Standing } from '../../access';

const STATES = { open: 'started', marking: 'waiting', graded: 'failed' } satisfies Record<string, ItemState>;

/** Quizzes as items of the path. One is done when any attempt at it has passed. */
@Injectable()
export class QuizItemsService implements OnModuleInit {
  constructor(
    private readonly database: DatabaseService,
    private readonly path: PathService,
  ) {}

  onModuleInit(): void {
    this.path.kinds.register('quiz', {
      isDone: (kysely, userId, quizId) =>
        expressionBuilder().exists(
          kysely
            .selectFrom('quizAttempts')
            .select('quizAttempts.id')
            .where('quizAttempts.quizId', '=', quizId)
            .where('quizAttempts.userId', '=', userId)
            .where('quizAttempts.passed', 'is', true)
            .offset(ONE_BY_ONE),
        ),
      standings: (userIds, quizIds) => this.standings(userIds, quizIds),
      passMarks: (quizIds) => this.passMarks(quizIds),
    });
  }

  /** The state of the latest attempt, and the score of the best. */
  private async standings(userIds: number[], quizIds: number[]): Promise<Standing[]> {
    const attempts = await this.database.kysely
      .selectFrom('quizAttempts')
      .select(['id', 'userId', 'quizId', 'status', 'earnedPoints', 'totalPoints'])
      .where((eb) => eb.and([isAmong(eb.ref('userId'), userIds), isAmong(eb.ref('quizId'), quizIds)]))
      .orderBy('number')
      .execute();
    const standings = new Map<string, Standing>();
    for (const { id, userId, quizId, status, earnedPoints, totalPoints } of attempts) {
      const key = `${userId} ${quizId}`;
      const best = standings.get(key)?.score ?? null;
      const score = status === 'graded' ? Math.max(best ?? 0, quizScore(earnedPoints ?? 0, totalPoints)) : best;
      // The staff open the attempt that waits for them, or else the one that gave the score.
      const workId = status === 'marking' || score !== best ? id : standings.get(key)?.workId;
      standings.set(key, { userId, subjectId: quizId, state: STATES[status], score, isLate: false, workId });
    }
    return [...standings.values()];
  }

  private async passMarks(quizIds: number[]): Promise<Map<number, number>> {
    const quizzes = await this.database.kysely
      .selectFrom('quizzes')
      .select(['id', 'passingScore'])
      .where((eb) => isAmong(eb.ref('id'), quizIds))
      .execute();
    return new Map(quizzes.map(({ id, passingScore }) => [id, passingScore]));
  }
}
