import { Injectable, type OnModuleInit } from '@nestjs/common';
import { expressionBuilder } from 'kysely';
import { DatabaseService, isAmong } from '../../../platform';
import { ONE_BY_ONE, PathService, type Standing } from '../../access';

/** Lessons as items of the path. */
@Injectable()
export class LessonItemsService implements OnModuleInit {
  constructor(
    private readonly database: DatabaseService,
    private readonly path: PathService,
  ) {}

  onModuleInit(): void {
    this.path.kinds.register('lesson', {
      isDone: (kysely, userId, lessonId) =>
        expressionBuilder().exists(
          kysely
            .selectFrom('lessonProgress')
            .select('lessonProgress.lessonId')
            .where('lessonProgress.userId', '=', userId)
            .where('lessonProgress.lessonId', '=', lessonId)
            .where('lessonProgress.completedAt', 'is not', null)
            .offset(ONE_BY_ONE),
        ),
      standings: (userIds, lessonIds) => this.begun(userIds, lessonIds),
    });
  }

  private async begun(userIds: number[], lessonIds: number[]): Promise<Standing[]> {
    const rows = await this.database.kysely
      .selectFrom('lessonProgress')
      .select(['userId', 'lessonId as subjectId'])
      .where((eb) => eb.and([isAmong(eb.ref('userId'), userIds), isAmong(eb.ref('lessonId'), lessonIds)]))
      .where('completedAt', 'is', null)
      .execute();
    return rows.map((row) => ({ ...row, state: 'started', score: null, isLate: false }));
  }
}
