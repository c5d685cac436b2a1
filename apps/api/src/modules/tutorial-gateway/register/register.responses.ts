import { NullableOutput, Output } from '../../../platform';
import { PersonResponse } from '../../users';

class RegisterLineResponse {
  /** The student's. */
  @Output() id!: number;
  @Output() student!: PersonResponse;
  /** Null if they never entered the built-in room. */
  @NullableOutput(Date) joinedAt!: Date | null;
  /** While the class was being held. */
  @Output() minutesPresent!: number;
  @Output() isRemoved!: boolean;
  /** Null until the room or the staff have decided. */
  @NullableOutput(Boolean) isPresent!: boolean | null;
  /** The staff decided it. */
  @Output() isMarked!: boolean;
}

export class RegisterResponse {
  /** How long a member of the staff was in the room while the class was live. */
  @Output() heldMinutes!: number;
  /** Everyone on the register, whatever was searched for. */
  @Output() studentCount!: number;
  /** Those that the search found, on all pages. */
  @Output() total!: number;
  @Output([RegisterLineResponse]) items!: RegisterLineResponse[];
}
