import { quizScore, type ItemState } from '@mirqat/domain';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { expressionBuilder } from 'kysely';
import { DatabaseService, isAmong, type Row } from '../../platform';
import { ONE_BY_ONE, PathService, type Standing } from '../access';
import { dueDateOf } from './assignments.service';

const STATES = { waiting: 'waiting', replaced: 'waiting', returned: 'returned', marked: 'failed' } satisfies Record<
  string,
  ItemState
>;

/** Assignments as items of the path. One is done when any hand-in to it has been marked as passed. */
@Injectable()
export class AssignmentItemsService implements OnModuleInit {
  constructor(
    private readonly database: DatabaseService,
    private readonly path: PathService,
  ) {}

  onModuleInit(): void {
    this.path.kinds.register('assignment', {
      isDone: (kysely, userId, assignmentId) =>
        expressionBuilder().exists(
          kysely
            .selectFrom('submissions')
            .select('submissions.id')
            .where('submissions.assignmentId', '=', assignmentId)
            .where('submissions.userId', '=', userId)
            .where('submissions.passed', 'is', true)
            .offset(ONE_BY_ONE),
        ),
      standings: (userIds, ids) => this.standings(userIds, ids),
      dueDates: async (ids, start) => {
        const dates = (await this.rulesOf(ids)).map((rules) => [rules.id, dueDateOf(rules, start)] as const);
        return new Map(dates.flatMap(([id, due]) => (due ? [[id, due] as const] : [])));
      },
      passMarks: async (ids) => new Map((await this.rulesOf(ids)).map(({ id, passingScore }) => [id, passingScore])),
    });
  }

  /** The state of the latest hand-in, and the score of the best. It is late if the one that counts was. */
  private async standings(userIds: number[], ids: number[]): Promise<Standing[]> {
    const { kysely } = this.database;
    const drafts = await kysely
      .selectFrom('assignmentDrafts')
      .select(['userId', 'assignmentId as subjectId'])
      .where((eb) => eb.and([isAmong(eb.ref('userId'), userIds), isAmong(eb.ref('assignmentId'), ids)]))
      .execute();
    const submissions = await kysely
      .selectFrom('submissions')
      .select((eb) => [
        'id as workId',
        'userId',
        'assignmentId as subjectId',
        'status',
        'isLate',
        'earnedPoints',
        eb.cast<number | null>(eb.ref('scale', '->').key('points'), 'integer').as('totalPoints'),
      ])
      .where((eb) => eb.and([isAmong(eb.ref('userId'), userIds), isAmong(eb.ref('assignmentId'), ids)]))
      .orderBy('id')
      .execute();

    const standings = new Map<string, Standing>();
    for (const draft of drafts)
      standings.set(`${draft.userId} ${draft.subjectId}`, { ...draft, state: 'started', score: null, isLate: false });
    for (const { workId, userId, subjectId, status, isLate, earnedPoints, totalPoints } of submissions) {
      const best = standings.get(`${userId} ${subjectId}`);
      const score = earnedPoints === null || totalPoints === null ? null : quizScore(earnedPoints, totalPoints);
      const counted = best && best.score !== null && best.score >= (score ?? 0) ? best : { score, isLate };
      standings.set(`${userId} ${subjectId}`, { ...counted, workId, userId, subjectId, state: STATES[status] });
    }
    return [...standings.values()];
  }

  private rulesOf(
    ids: number[],
  ): Promise<Pick<Row<'assignments'>, 'id' | 'passingScore' | 'dueAt' | 'dueAfterDays'>[]> {
    return this.database.kysely
      .selectFrom('assignments')
      .select(['id', 'passingScore', 'dueAt', 'dueAfterDays'])
      .where((eb) => isAmong(eb.ref('id'), ids))
      .execute();
  }
}
