import { endOfTerm, type AccessTerm } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { IsNull } from 'typeorm';
import { ClockService, DatabaseService, isAmong, Transactional } from '../../../platform';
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

  /** The terms that ran from an intake's first day follow it to another. The course must be locked. */
  async followStart(userIds: number[], courseId: number, was: Date, countsFrom: Date): Promise<void> {
    const moved = await this.database.kysely
      .updateTable('entitlements')
      .set({ countsFrom })
      .where((eb) => isAmong(eb.ref('userId'), userIds))
      .where((eb) => eb.and({ courseId, countsFrom: was }))
      .where('revokedAt', 'is', null)
      .returning('userId')
      .execute();
    for (const { userId } of moved) await this.layOut(userId, courseId);
  }

  /** For someone who joins an intake: their present term does not begin before it. The course must be locked. */
  async holdUntil(userId: number, courseId: number, intakeStart: Date): Promise<void> {
    const now = this.clock.now();
    const terms = await this.termsOf(userId, courseId);
    const present = terms.find(({ endsAt }) => endsAt !== null && endsAt > now);
    if (!present || present.countsFrom >= intakeStart) return;
    await this.database.tx.update(Entitlement, { id: present.id }, { countsFrom: intakeStart });
    await this.layOut(userId, courseId);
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
