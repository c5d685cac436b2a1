import { endOfTerm, type AccessTerm } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import type { Expression, SqlBool } from 'kysely';
import { IsNull } from 'typeorm';
import { ClockService, DatabaseService, isAmong, Transactional, type ColumnsOf } from '../../../platform';
import { CoursesService } from '../../courses';
import { SettingsService } from '../../settings';
import { Entitlement } from '../entitlement.entity';
import { EntitlementsService, type EntitlementSource } from '../entitlements.service';
import { TermRemindersService } from './term-reminders.service';
import { endsOf, type Term } from './terms';

type Timed = Entitlement & Term;

const isTimed = (entitlement: Entitlement): entitlement is Timed => entitlement.term !== null;

/** Gives and takes back access that may be for a term, and keeps the ends of a person's terms in step. */
@Injectable()
export class TermsService {
  constructor(
    private readonly database: DatabaseService,
    private readonly courses: CoursesService,
    private readonly entitlements: EntitlementsService,
    private readonly reminders: TermRemindersService,
    private readonly settings: SettingsService,
    private readonly clock: ClockService,
  ) {}

  /** When their access would end if they were given this term now. */
  async endWith(userId: number, courseId: number, term: AccessTerm, intakeStart?: Date): Promise<Date> {
    const from = intakeStart ?? this.clock.now();
    const last = (await this.termsOf(userId, courseId)).at(-1)?.endsAt;
    return endOfTerm(last && last > from ? last : from, term, (await this.settings.get()).timezone);
  }

  /** A null term is for life. */
  @Transactional()
  async give(
    userId: number,
    courseId: number,
    source: EntitlementSource,
    term: AccessTerm | null,
    intakeStart?: Date,
  ): Promise<void> {
    if (term === null) return this.entitlements.grant(userId, courseId, source);
    await this.courses.lock(courseId);
    const endsAt = await this.endWith(userId, courseId, term, intakeStart);
    await this.entitlements.grant(userId, courseId, source, endsAt, {
      term,
      countsFrom: intakeStart ?? this.clock.now(),
    });
    await this.layOut(userId, courseId);
  }

  /** Any later renewal moves up into its place. */
  @Transactional()
  async takeBack(userId: number, courseId: number, source: EntitlementSource): Promise<void> {
    await this.entitlements.revoke(userId, courseId, source);
    await this.layOut(userId, courseId);
  }

  /** For an intake whose first day has changed. A term that ran out before it opens again. The course must be locked. */
  followStart(userIds: number[], courseId: number, was: Date, start: Date): Promise<void> {
    return this.countFrom(start, userIds, courseId, (eb) =>
      eb.or([eb('countsFrom', '=', was), eb('countsFrom', '<', start).and('endsAt', '>', this.clock.now())]),
    );
  }

  /** For someone who is moved, from an intake that began at `was` or from none. Spent terms stay spent. The course must be locked. */
  followMove(userId: number, courseId: number, was: Date | null, start: Date): Promise<void> {
    return this.countFrom(start, [userId], courseId, (eb) =>
      eb.and([eb('endsAt', '>', this.clock.now()), eb('countsFrom', '<', start).or('countsFrom', '=', was ?? start)]),
    );
  }

  private async countFrom(
    countsFrom: Date,
    userIds: number[],
    courseId: number,
    follows: (eb: ColumnsOf<'entitlements'>) => Expression<SqlBool>,
  ): Promise<void> {
    const moved = await this.database.kysely
      .updateTable('entitlements')
      .set({ countsFrom })
      .where((eb) => isAmong(eb.ref('userId'), userIds))
      .where('courseId', '=', courseId)
      .where('revokedAt', 'is', null)
      .where(follows)
      .returning('userId')
      .execute();
    for (const userId of new Set(moved.map((term) => term.userId))) await this.layOut(userId, courseId);
  }

  private async layOut(userId: number, courseId: number): Promise<void> {
    const terms = await this.termsOf(userId, courseId);
    if (terms.length === 0) return;
    const ends = endsOf(terms, (await this.settings.get()).timezone);
    await this.entitlements.setEnds(userId, courseId, terms, ends);
    await this.reminders.schedule(userId, courseId);
  }

  private async termsOf(userId: number, courseId: number): Promise<Timed[]> {
    const where = { userId, courseId, revokedAt: IsNull() };
    return (await this.database.tx.find(Entitlement, { where, order: { id: 'ASC' } })).filter(isTimed);
  }
}
