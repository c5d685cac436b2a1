import { endOfTerm, type AccessTerm, type IntakeState } from '@mirqat/domain';
import type { Row } from '../../../platform';
import type { Intake } from '../../courses';
import { intakeErrors } from '../intakes.errors';

export type Waiter = Row<'intakeWaiters'>;

/** A seat that is kept for someone while their payment is decided. */
export interface Reservation {
  userId: number;
  intakeId: number;
}

interface Facts {
  intakes: Intake[];
  memberCounts: Map<number, number>;
  reservations: Reservation[];
  waiters: Waiter[];
  term: AccessTerm | null;
  timeZone: string;
  now: Date;
}

/** A buyer needs the enrolment window to be open. Staff can place someone outside it. */
export type Placer = 'buyer' | 'staff';

/** Who has, holds and waits for the seats of one course's intakes, at one moment. */
export class Seating {
  constructor(private readonly facts: Facts) {}

  get intakes(): Intake[] {
    return this.facts.intakes;
  }

  get waiters(): Waiter[] {
    return this.facts.waiters;
  }

  get(intakeId: number): Intake {
    const intake = this.intakes.find(({ id }) => id === intakeId);
    if (!intake) throw intakeErrors.INTAKE_NOT_FOUND();
    return intake;
  }

  studentsIn({ id }: Intake): number {
    return this.facts.memberCounts.get(id) ?? 0;
  }

  isPaying(userId: number): boolean {
    return this.facts.reservations.some((reservation) => reservation.userId === userId);
  }

  /** Those who are paying for a seat, or have been offered one. */
  holdersIn(intake: Intake): Set<number> {
    const paying = this.facts.reservations.filter(({ intakeId }) => intakeId === intake.id);
    const offered = this.lineFor(intake).filter(({ offeredUntil }) => offeredUntil !== null);
    return new Set([...paying, ...offered].map(({ userId }) => userId));
  }

  /** Without those whose offer has run out. */
  lineFor({ id }: Intake): Waiter[] {
    return this.waiters.filter(
      ({ intakeId, offeredUntil }) => intakeId === id && (!offeredUntil || offeredUntil > this.facts.now),
    );
  }

  /** Those in line who hold no seat yet. */
  unseatedIn(intake: Intake): Waiter[] {
    const holders = this.holdersIn(intake);
    return this.lineFor(intake).filter(({ userId }) => !holders.has(userId));
  }

  /** Seats that nobody has or holds. Infinity if there is no limit. */
  emptySeatsIn(intake: Intake): number {
    return (intake.seats ?? Infinity) - this.studentsIn(intake) - this.holdersIn(intake).size;
  }

  /** The seats that this person could take, once everyone ahead of them in line has had one. */
  seatsLeftIn(intake: Intake, userId?: number): number {
    const unseated = this.unseatedIn(intake);
    const empty = this.emptySeatsIn(intake);
    if (userId !== undefined && this.holdersIn(intake).has(userId))
      return empty < 0 ? 0 : Math.max(0, empty - unseated.length) + 1;
    const place = unseated.findIndex((waiter) => waiter.userId === userId);
    return Math.max(0, empty - (place < 0 ? unseated.length : place));
  }

  /** It has ended, or the term that runs from its start has, so that a seat in it would give nothing. */
  isOver({ startsAt, endsAt }: Intake): boolean {
    const { now, term, timeZone } = this.facts;
    return (endsAt !== null && endsAt <= now) || (term !== null && endOfTerm(startsAt, term, timeZone) <= now);
  }

  stateOf(intake: Intake, userId?: number): IntakeState {
    const { now } = this.facts;
    if (intake.endsAt && intake.endsAt <= now) return 'ended';
    if (intake.enrollmentClosesAt <= now || this.isOver(intake)) return 'closed';
    if (intake.enrollmentOpensAt && intake.enrollmentOpensAt > now) return 'upcoming';
    return this.seatsLeftIn(intake, userId) > 0 ? 'open' : 'full';
  }

  inState(states: IntakeState[], userId?: number): Intake[] {
    return this.intakes.filter((intake) => states.includes(this.stateOf(intake, userId)));
  }

  /** The intake that was named, or else the only open one. It throws unless this person can have a seat there. */
  choose(intakeId: number | undefined, by: Placer, userId?: number): Intake {
    const intake = intakeId === undefined ? this.onlyOpen(by, userId) : this.get(intakeId);
    const state = this.stateOf(intake, userId);
    if (by === 'buyer' && state === 'upcoming') throw intakeErrors.INTAKE_NOT_OPEN_YET();
    if (by === 'buyer' && (state === 'closed' || state === 'ended')) throw intakeErrors.INTAKE_CLOSED();
    if (this.isOver(intake)) throw intakeErrors.INTAKE_OVER();
    if (this.seatsLeftIn(intake, userId) === 0) throw intakeErrors.INTAKE_FULL();
    return intake;
  }

  /** Whether `choose` would let staff place this person there. */
  hasRoom(intakeId: number, userId: number): boolean {
    const intake = this.intakes.find(({ id }) => id === intakeId);
    return intake !== undefined && !this.isOver(intake) && this.seatsLeftIn(intake, userId) > 0;
  }

  private onlyOpen(by: Placer, userId?: number): Intake {
    const [only, another] = this.inState(['open'], userId);
    if (another) throw intakeErrors.CHOOSE_INTAKE();
    if (only) return only;
    if (this.inState(['full'], userId).length > 0) throw intakeErrors.INTAKE_FULL();
    throw by === 'staff' ? intakeErrors.CHOOSE_INTAKE() : intakeErrors.NO_OPEN_INTAKE();
  }
}
