import { LOCK_REASONS, type Lock } from '@mirqat/domain';
import { ChoiceOutput, NullableOutput } from '../../../platform';

/** Why an item is not open yet. */
export class LockResponse implements Lock {
  @ChoiceOutput(LOCK_REASONS) reason!: Lock['reason'];
  @NullableOutput(Date) opensAt!: Date | null;
  /** The item that must be done first. */
  @NullableOutput(Number) itemId!: number | null;
}
