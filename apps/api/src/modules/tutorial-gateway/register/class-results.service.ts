import { Injectable, type OnModuleInit } from '@nestjs/common';
import { ClockService, DatabaseService, EventsService, JobsService, JobType, MINUTE_MS } from '../../../platform';
import { ProgressOutdated } from '../../enrollments';
import { liveUntil } from '../live-times';

interface Batch {
  sessionId: number;
  afterUserId: number;
}

const SETTLE_CLASSES = new JobType('settle-live-classes', '* * * * *');
const RECOUNT_CLASS = new JobType<Batch>('recount-live-class');
export const RECOUNT_BATCH_SIZE = 50;
const CLASSES_PER_RUN = 100;
/** A room stores its last stays just after the class ends. */
const LAST_STAYS_MS = MINUTE_MS / 2;

/** Decides who attended a class once it is over, and brings their progress up to date. */
@Injectable()
export class ClassResultsService implements OnModuleInit {
  constructor(
    private readonly database: DatabaseService,
    private readonly events: EventsService,
    private readonly jobs: JobsService,
    private readonly clock: ClockService,
  ) {}

  onModuleInit(): void {
    this.jobs.handle(SETTLE_CLASSES, () => this.settleEnded());
    this.jobs.handle(RECOUNT_CLASS, (batch) => this.recount(batch));
  }

  /** A class can end by the clock alone, with no event, so a job looks for those that have. */
  async settleEnded(): Promise<void> {
    const ended = await this.database.kysely
      .selectFrom('liveSessions')
      .select('id')
      .where((eb) => eb.not('isSettled'))
      .where('cancelledAt', 'is', null)
      .where('startsAt', '<', this.clock.now())
      .where(liveUntil, '<=', new Date(this.clock.now().getTime() - LAST_STAYS_MS))
      .orderBy('startsAt')
      .limit(CLASSES_PER_RUN)
      .execute();
    for (const { id } of ended) await this.settle(id);
  }

  /** It does nothing for a class that is not over. */
  settle(sessionId: number): Promise<void> {
    return this.changeMany(sessionId, () => this.drawUp(sessionId));
  }

  /**
   * Runs a change to a class's register in a transaction, and recounts if it says that anything changed. The first batch
   * is recounted before this returns, so that a class of the usual size waits for no job. The job starts from the first
   * student all the same, in case this process dies.
   */
  async changeMany(sessionId: number, change: () => Promise<boolean>): Promise<void> {
    const first = { sessionId, afterUserId: 0 };
    const hasChanged = await this.database.transaction(async () => {
      if (!(await change())) return false;
      await this.jobs.enqueue(RECOUNT_CLASS, first);
      return true;
    });
    if (hasChanged) await this.recountBatch(first);
  }

  async recount(batch: Batch): Promise<void> {
    const afterUserId = await this.recountBatch(batch);
    if (afterUserId) await this.jobs.enqueue(RECOUNT_CLASS, { ...batch, afterUserId });
  }

  /** Gives the last student of a full batch. Each has a transaction of their own, so no two recounts can deadlock. */
  private async recountBatch({ sessionId, afterUserId }: Batch): Promise<number | undefined> {
    const students = await this.database.kysely
      .selectFrom('registerEntries')
      .innerJoin('liveSessions', 'liveSessions.id', 'sessionId')
      .select(['userId', 'courseId'])
      .where('sessionId', '=', sessionId)
      .where('userId', '>', afterUserId)
      .orderBy('userId')
      .limit(RECOUNT_BATCH_SIZE)
      .execute();
    for (const { userId, courseId } of students)
      await this.database.transaction(() => this.events.publish(new ProgressOutdated(userId, courseId)));
    return students[RECOUNT_BATCH_SIZE - 1]?.userId;
  }

  /** A student attended if they were there for at least half of the time that the class was held. */
  private async drawUp(sessionId: number): Promise<boolean> {
    const { kysely } = this.database;
    const session = await kysely
      .updateTable('liveSessions')
      .set({ isSettled: true })
      .where('id', '=', sessionId)
      .where('cancelledAt', 'is', null)
      .where(liveUntil, '<=', this.clock.now())
      .returning('heldSeconds')
      .executeTakeFirst();
    if (!session?.heldSeconds) return false;
    const measured = kysely
      .selectFrom('liveAttendance')
      .select((eb) => [
        'sessionId',
        'userId',
        eb('classSeconds', '>=', session.heldSeconds / 2).as('isPresent'),
        eb.lit(false).as('isMarked'),
      ])
      .where('sessionId', '=', sessionId);
    const { numInsertedOrUpdatedRows } = await kysely
      .insertInto('registerEntries')
      .columns(['sessionId', 'userId', 'isPresent', 'isMarked'])
      .expression(measured)
      .onConflict((conflict) =>
        conflict
          .columns(['sessionId', 'userId'])
          .doUpdateSet((eb) => ({ isPresent: eb.ref('excluded.isPresent') }))
          .where('registerEntries.isMarked', 'is', false)
          .whereRef('registerEntries.isPresent', '<>', 'excluded.isPresent'),
      )
      .executeTakeFirstOrThrow();
    return Boolean(numInsertedOrUpdatedRows);
  }
}
