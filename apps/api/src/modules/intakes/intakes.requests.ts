import { intakeFields, itemFields, revisionField } from '@mirqat/domain';
import { EditRequest, Input } from '../../platform';

/** A date with no time is a whole day in the site's zone: a start is its first moment, and an end is its last. */
class IntakeRequest {
  @Input(intakeFields.endsAt, 'clearable') endsAt?: string | null;
  /** Null for no limit. */
  @Input(intakeFields.seats, 'clearable') seats?: number | null;
  /** Null for at once. */
  @Input(intakeFields.enrollmentOpensAt, 'clearable') enrollmentOpensAt?: string | null;
  /** Null for the end of its first day. */
  @Input(intakeFields.enrollmentClosesAt, 'clearable') enrollmentClosesAt?: string | null;
}

export class CreateIntakeRequest extends IntakeRequest {
  @Input(intakeFields.name) name!: string;
  @Input(intakeFields.startsAt) startsAt!: string;
}

export class UpdateIntakeRequest extends IntakeRequest {
  @Input(intakeFields.name, 'keepable') name?: string;
  @Input(intakeFields.startsAt, 'keepable') startsAt?: string;
  @Input(revisionField, 'optional') expectedRevision?: string;
}

export class ReleaseRequest extends EditRequest {
  /** Null gives the item its own date and days back. */
  @Input(itemFields.opensAt, 'clearable') opensAt?: string | null;
}

export class MoveStudentRequest {
  /** Raises the intake's seats by one if it has none left, and gives that seat to this student. */
  @Input(intakeFields.addsSeat, 'optional') addsSeat?: boolean;
}

export class JoinWaitingListRequest {
  /** Left out, the person is told when a new intake opens. */
  @Input(intakeFields.id, 'optional') intakeId?: number;
}
