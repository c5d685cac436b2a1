import { Injectable, type OnModuleInit } from '@nestjs/common';
import { expressionBuilder, sql, type Expression, type SqlBool } from 'kysely';
import { IsNull, LessThanOrEqual } from 'typeorm';
import {
  ClockService,
  DatabaseService,
  EventsService,
  isAmong,
  JobsService,
  JobType,
  prepareQuery,
  Transactional,
  type Placeholders,
  type Queries,
  type Select,
} from '../../platform';
import { CoursesService } from '../courses';
import { AccessEnded, AccessGained, CourseTakenBack } from './access.events';
import { Entitlement } from './entitlement.entity';
import type { Term } from './terms/terms';

export type EntitlementSource = { source: 'order_line'; sourceId: number } | { source: 'gift' };

/** What a person's entitlements to a course come to, without those that were taken back. */
export interface Tenure {
  /** Null for life. */
  endsAt: Date | null;
  hasEnded: boolean;
}

type Id = number | Expression<number>;

const NOTE_END = new JobType<{ id: number }>('note-entitlement-end');

/** The one definition of an entitlement that holds. */
function holdingAt(kysely: Queries, now: Date | Expression<Date>): Select<'entitlements'> {
  return kysely
    .selectFrom('entitlements')
    .where('entitlements.revokedAt', 'is', null)
    .where((eb) => eb('entitlements.endsAt', 'is', null).or('entitlements.endsAt', '>', now));
}

const HOLDS = prepareQuery(
  (kysely, { userId, courseId, now }: Placeholders<{ userId: number; courseId: number; now: Date }>) =>
    holdingAt(kysely, now).select('userId').where('userId', '=', userId).where('courseId', '=', courseId),
);

/** Who may study which course. Access lasts while any one of a person's entitlements to the course holds. */
@Injectable()
export class EntitlementsService implements OnModuleInit {
  constructor(
    private readonly database: DatabaseService,
    private readonly courses: CoursesService,
    private readonly events: EventsService,
    private readonly jobs: JobsService,
    private readonly clock: ClockService,
  ) {}

  onModuleInit(): void {
    this.jobs.handle(NOTE_END, ({ id }) => this.noteEnd(id));
  }

  /** An order's line grants a course once: granting it again changes nothing, even after a refund. */
  @Transactional()
  async grant(userId: number, courseId: number, source: EntitlementSource, endsAt?: Date, term?: Term): Promise<void> {
    await this.courses.lock(courseId);
    const hadAccess = await this.holds(userId, courseId);
    const startedAt = this.clock.now();
    const id = await this.database.insertUnlessTaken(Entitlement, {
      userId,
      courseId,
      ...source,
      ...term,
      startedAt,
      endsAt,
    });
    if (id === null) return;
    if (endsAt) await this.jobs.enqueue(NOTE_END, { id }, endsAt);
    if (!hadAccess) await this.events.publish(new AccessGained(userId, courseId));
  }

  /** Takes back what this source gave, and leaves the person's other entitlements alone. It is safe to repeat. */
  @Transactional()
  async revoke(userId: number, courseId: number, source: EntitlementSource): Promise<void> {
    await this.courses.lock(courseId);
    const { tx } = this.database;
    const unrevoked = { userId, courseId, revokedAt: IsNull() };
    if (!(await tx.update(Entitlement, { ...unrevoked, ...source }, { revokedAt: this.clock.now() })).affected) return;
    await this.tellIfEnded(userId, courseId);
    if (!(await tx.existsBy(Entitlement, unrevoked))) await this.events.publish(new CourseTakenBack(userId, courseId));
  }

  /** Gives each of a person's entitlements to a course the end that stands in the same place. The course must be locked. */
  async setEnds(userId: number, courseId: number, entitlements: Entitlement[], ends: Date[]): Promise<void> {
    const hadAccess = await this.holds(userId, courseId);
    for (const [place, { id, startedAt, endsAt: was }] of entitlements.entries()) {
      // An intake's start can move so far back that the whole term lies before the purchase.
      const endsAt = new Date(Math.max(ends[place]?.getTime() ?? 0, startedAt.getTime() + 1));
      if (endsAt.getTime() === was?.getTime()) continue;
      await this.database.tx.update(Entitlement, { id }, { endsAt });
      await this.jobs.enqueue(NOTE_END, { id }, endsAt);
    }
    if (hadAccess) await this.tellIfEnded(userId, courseId);
    else if (await this.holds(userId, courseId)) await this.events.publish(new AccessGained(userId, courseId));
  }

  /** Null if they never had the course, or all of it was taken back. */
  async tenureOf(userId: number, courseId: number): Promise<Tenure | null> {
    return (await this.tenuresOf(userId, courseId)).get(courseId) ?? null;
  }

  /** By course. */
  async tenuresOf(userId: number, onlyCourseId?: number): Promise<Map<number, Tenure>> {
    const own = this.database.kysely
      .selectFrom('entitlements')
      .distinctOn('courseId')
      .select(['courseId', 'endsAt'])
      .where('userId', '=', userId)
      .where('revokedAt', 'is', null)
      .orderBy('courseId')
      .orderBy('endsAt', (order) => order.desc().nullsFirst());
    const rows = await (onlyCourseId === undefined ? own : own.where('courseId', '=', onlyCourseId)).execute();
    const now = this.clock.now();
    return new Map(
      rows.map(({ courseId, endsAt }) => [courseId, { endsAt, hasEnded: endsAt !== null && endsAt <= now }]),
    );
  }

  async holds(userId: number, courseId: number): Promise<boolean> {
    return (await this.database.run(HOLDS, { userId, courseId, now: this.clock.now() })).length > 0;
  }

  /** The lines of orders whose terms have run out for this person. */
  async endedLineIdsOf(userId: number, courseId: number): Promise<(number | null)[]> {
    const ended = { userId, courseId, source: 'order_line' as const, endsAt: LessThanOrEqual(this.clock.now()) };
    return (await this.database.tx.findBy(Entitlement, ended)).map(({ sourceId }) => sourceId);
  }

  async holdsAny(userId: number): Promise<boolean> {
    return (await this.holding().select('id').where('userId', '=', userId).limit(1).execute()).length > 0;
  }

  async holdersAmong(userIds: number[], courseId: number): Promise<Set<number>> {
    const holders = await this.holding()
      .select('userId')
      .where('courseId', '=', courseId)
      .where((eb) => isAmong(eb.ref('userId'), userIds))
      .execute();
    return new Set(holders.map(({ userId }) => userId));
  }

  /**
   * `holds` as a condition for another module's query. Given `since`, an entitlement that ran out after then counts too.
   *
   * @example
   * trials.where((eb) => entitlements.heldBy(eb.ref('trials.userId'), eb.ref('trials.courseId')))
   */
  heldBy(userId: Id, courseId: Id, since = this.clock.now()): Expression<SqlBool> {
    return expressionBuilder().exists(
      holdingAt(this.database.kysely, since)
        .select('entitlements.userId')
        .where('entitlements.userId', '=', userId)
        .where('entitlements.courseId', '=', courseId)
        // This stops PostgreSQL from making it a join, for which it expects too few rows and reads a whole course per batch.
        .offset(sql.lit(0)),
    );
  }

  private holding(): Select<'entitlements'> {
    return holdingAt(this.database.kysely, this.clock.now());
  }

  /** Access has already stopped by the clock. This lets the totals that are kept in tables follow. */
  @Transactional()
  private async noteEnd(id: number): Promise<void> {
    const entitlement = await this.database.tx.findOneBy(Entitlement, { id });
    if (!entitlement?.endsAt) return;
    const { userId, courseId, endsAt } = entitlement;
    // The queue goes by the database's clock, which may be ahead of this one.
    if (this.clock.now() < endsAt) return this.jobs.enqueue(NOTE_END, { id }, endsAt);
    await this.courses.lock(courseId);
    await this.tellIfEnded(userId, courseId);
  }

  private async tellIfEnded(userId: number, courseId: number): Promise<void> {
    if (!(await this.holds(userId, courseId))) await this.events.publish(new AccessEnded(userId, courseId));
  }
}
