import type { AccessTerm } from '@mirqat/domain';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { ClockService, DatabaseService, MINUTE_MS } from '../../../platform';
import { EntitlementsService, IntakeMembersService, TermsService, type EntitlementSource } from '../../access';
import { Intake, type Course } from '../../courses';
import { intakeErrors, SeatsService, type Placer, type Reservation, type SeatReservations } from '../../intakes';
import { hasStatus } from '../orders/order-conditions';
import type { OrderLine } from '../orders/order.entities';

/** Twice the time for which a bank's page stays open. A payment that takes longer gets a seat only if one is free. */
const RESERVED_FOR_MS = 30 * MINUTE_MS;

/** On what terms someone would be let into a course now. */
export interface Admission {
  /** The intake in which they would take a seat. Someone who renews keeps the place that they have. */
  intake: Intake | null;
  accessTerm: AccessTerm | null;
  /** They have the course for a term, or had it until a term ran out. */
  isRenewal: boolean;
}

/** What a sale and a gift of a course have in common: a seat in an intake, and a term of access. */
@Injectable()
export class AdmissionsService implements SeatReservations, OnModuleInit {
  constructor(
    private readonly database: DatabaseService,
    private readonly entitlements: EntitlementsService,
    private readonly terms: TermsService,
    private readonly members: IntakeMembersService,
    private readonly seats: SeatsService,
    private readonly clock: ClockService,
  ) {}

  onModuleInit(): void {
    this.seats.reservations.register('sales', this);
  }

  reservationsIn(courseId: number): Promise<Reservation[]> {
    return this.database.kysely
      .selectFrom('orders')
      .innerJoin('orderLines', 'orderId', 'orders.id')
      .select((eb) => ['learnerId as userId', eb.ref('intakeId').$notNull().as('intakeId')])
      .where(hasStatus('pending'))
      .where('createdAt', '>', new Date(this.clock.now().getTime() - RESERVED_FOR_MS))
      .where('courseId', '=', courseId)
      .where('intakeId', 'is not', null)
      .execute();
  }

  /** It throws if they need a seat and cannot have one. Someone whose term ran out may name another intake than their own. */
  async consider(
    course: Pick<Course, 'id' | 'hasIntakes' | 'accessTerm'>,
    userId: number,
    intakeId: number | undefined,
    by: Placer,
  ): Promise<Admission> {
    const tenure = await this.entitlements.tenureOf(userId, course.id);
    const admission = { intake: null, accessTerm: course.accessTerm, isRenewal: tenure !== null };
    if (intakeId === undefined && (tenure || !course.hasIntakes)) return admission;
    if (tenure && intakeId === (await this.members.intakeIdOf(userId, course.id))) return admission;
    if (tenure && !tenure.hasEnded) throw intakeErrors.INTAKE_NOT_YOURS();
    return { ...admission, intake: (await this.seats.seatingOf(course)).choose(intakeId, by, userId) };
  }

  /** Whether what a line was sold as can still be given. The course must be locked. */
  async canHonour(
    { learnerId, subjectId: courseId, intakeId, accessTerm, isRenewal }: OrderLine,
    { hasIntakes }: Course,
  ): Promise<boolean> {
    const tenure = await this.entitlements.tenureOf(learnerId, courseId);
    // A renewal took no seat, so it cannot stand alone once what it renews has been refunded.
    if (isRenewal && intakeId === null) return tenure ? tenure.endsAt !== null : !hasIntakes;
    if (tenure && !tenure.hasEnded) return false;
    return intakeId === null || (await this.seats.seatingOf({ id: courseId, accessTerm })).hasRoom(intakeId, learnerId);
  }

  /** The course must be locked, and the seat checked. */
  async admit(
    userId: number,
    courseId: number,
    source: EntitlementSource,
    { intakeId, accessTerm }: Pick<OrderLine, 'intakeId' | 'accessTerm'>,
  ): Promise<void> {
    const intake = intakeId === null ? null : await this.database.tx.findOneByOrFail(Intake, { id: intakeId });
    // First, so that whoever hears of the new student finds them in their intake.
    if (intake) await this.members.put(userId, intake);
    const start = intake?.startsAt ?? (await this.comingStartOf(userId, courseId));
    await this.terms.give(userId, courseId, source, accessTerm, start);
  }

  /** Their seat is freed if all that is left of their access had run out before they took it. */
  async withdraw(userId: number, courseId: number, source: EntitlementSource): Promise<void> {
    await this.terms.takeBack(userId, courseId, source);
    const member = await this.members.find(userId, courseId);
    const endsAt = (await this.entitlements.tenureOf(userId, courseId))?.endsAt;
    if (member && endsAt && endsAt <= member.joinedAt) await this.seats.free(userId, courseId);
  }

  /** A renewal waits for its student's intake too, since a refund may leave it as their only term. */
  private async comingStartOf(userId: number, courseId: number): Promise<Date | undefined> {
    const start = (await this.members.find(userId, courseId))?.intake.startsAt;
    return start && start > this.clock.now() ? start : undefined;
  }
}
