import { INTAKE_STATES, ITEM_KINDS, type IntakeState, type ItemKind } from '@mirqat/domain';
import { ChoiceOutput, NullableOutput, Output, revisionOf } from '../../platform';
import type { Intake } from '../courses';
import { ContactResponse, presentContact } from '../users';
import type { Seating } from './seats/seating';
import type { IntakeWaiter } from './waiting/intake-waiter.entity';

export class IntakeResponse {
  @Output() id!: number;
  @Output() name!: string;
  @Output() startsAt!: Date;
  @NullableOutput(Date) endsAt!: Date | null;
  @NullableOutput(Date) enrollmentOpensAt!: Date | null;
  @Output() enrollmentClosesAt!: Date;
  /** A full intake is `open` to someone for whom a seat is held. */
  @ChoiceOutput(INTAKE_STATES) state!: IntakeState;
  /** Null for no limit. */
  @NullableOutput(Number) seatsLeft!: number | null;
}

export class ManagedIntakeResponse extends IntakeResponse {
  @NullableOutput(Number) seats!: number | null;
  @Output() students!: number;
  /** Seats that are being paid for, or are on offer to the waiting list. */
  @Output() heldSeats!: number;
  /** Those in line who hold no seat yet. */
  @Output() waiting!: number;
  /** Send it back as `expectedRevision`. */
  @Output() revision!: string;
}

class WaitingResponse {
  /** Null if they wait only to hear of a new intake. */
  @NullableOutput(Number) intakeId!: number | null;
  /** From 1. Null unless they are still in line for a seat. */
  @NullableOutput(Number) place!: number | null;
  @NullableOutput(Date) offeredUntil!: Date | null;
}

export class CourseIntakesResponse {
  /** Those that take students now, or will. */
  @Output([IntakeResponse]) intakes!: IntakeResponse[];
  /** The caller's own. */
  @NullableOutput(IntakeResponse) mine!: IntakeResponse | null;
  @NullableOutput(WaitingResponse) waiting!: WaitingResponse | null;
}

export class WaiterResponse {
  @Output() id!: number;
  @Output() student!: ContactResponse;
  @Output() createdAt!: Date;
  @NullableOutput(Date) offeredUntil!: Date | null;
}

export class ReleaseResponse {
  /** The item's. */
  @Output() id!: number;
  @ChoiceOutput(ITEM_KINDS) kind!: ItemKind;
  @Output() title!: string;
  @Output() titleAr!: string;
  /** The intake's own date for it. */
  @NullableOutput(Date) opensAt!: Date | null;
  /** When it opens for the intake if it has no date of its own. */
  @Output() usualOpensAt!: Date;
  @Output() revision!: string;
}

function presentIntake(intake: Intake, seating: Seating, userId?: number): IntakeResponse {
  const { id, name, startsAt, endsAt, enrollmentOpensAt, enrollmentClosesAt, seats } = intake;
  const seatsLeft = seats === null ? null : seating.seatsLeftIn(intake, userId);
  return {
    id,
    name,
    startsAt,
    endsAt,
    enrollmentOpensAt,
    enrollmentClosesAt,
    state: seating.stateOf(intake, userId),
    seatsLeft,
  };
}

export function presentManagedIntake(intake: Intake, seating: Seating): ManagedIntakeResponse {
  const { name, startsAt, endsAt, seats, enrollmentOpensAt, enrollmentClosesAt } = intake;
  return {
    ...presentIntake(intake, seating),
    seats,
    students: seating.studentsIn(intake),
    heldSeats: seating.holdersIn(intake).size,
    waiting: seating.unseatedIn(intake).length,
    revision: revisionOf([name, startsAt, endsAt, seats, enrollmentOpensAt, enrollmentClosesAt]),
  };
}

function presentWaiting(seating: Seating, userId: number | undefined): WaitingResponse | null {
  const waiter = seating.waiters.find((candidate) => candidate.userId === userId);
  if (!waiter) return null;
  const { intakeId, offeredUntil } = waiter;
  if (intakeId === null) return { intakeId, place: null, offeredUntil: null };
  const intake = seating.get(intakeId);
  if (!seating.lineFor(intake).includes(waiter)) return null;
  return { intakeId, place: seating.unseatedIn(intake).indexOf(waiter) + 1 || null, offeredUntil };
}

export function presentCourseIntakes(
  seating: Seating,
  userId: number | undefined,
  ownIntakeId: number | null,
): CourseIntakesResponse {
  return {
    intakes: seating.inState(['upcoming', 'open', 'full']).map((intake) => presentIntake(intake, seating, userId)),
    mine: ownIntakeId === null ? null : presentIntake(seating.get(ownIntakeId), seating),
    waiting: presentWaiting(seating, userId),
  };
}

export function presentWaiter({ id, user, createdAt, offeredUntil }: IntakeWaiter): WaiterResponse {
  return { id, student: presentContact(user), createdAt, offeredUntil };
}
