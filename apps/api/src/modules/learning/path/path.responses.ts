import { ITEM_STATES, type ItemState } from '@mirqat/domain';
import { ChoiceOutput, NullableOutput, Output } from '../../../platform';
import { LockResponse } from '../../access';
import { ItemResponse, LessonOutlineResponse, SectionResponse } from '../../courses';

export class OutlineItemResponse extends ItemResponse {
  /** The items of one section are always next to each other. */
  @NullableOutput(SectionResponse) section!: SectionResponse | null;
  /** Null for the other kinds. */
  @NullableOutput(LessonOutlineResponse) lesson!: LessonOutlineResponse | null;
}

export class PathItemResponse extends OutlineItemResponse {
  @ChoiceOutput(ITEM_STATES) state!: ItemState;
  /** In percent, as is `passMark`. */
  @NullableOutput(Number) score!: number | null;
  @NullableOutput(Number) passMark!: number | null;
  @Output() isLate!: boolean;
  @NullableOutput(Date) dueAt!: Date | null;
  /** When a live class ends, or ended. */
  @NullableOutput(Date) endsAt!: Date | null;
  @NullableOutput(LockResponse) lock!: LockResponse | null;
  /** Of a lesson, for choosing the one to resume. */
  @NullableOutput(Date) lastStudiedAt!: Date | null;
  /** Enough of a lesson's recording was played to complete it, but the student stopped before the end. */
  @Output() hasVideoLeft!: boolean;
}

class PathAttendanceResponse {
  @Output() attended!: number;
  /** All that the student is expected at, held or still to come. */
  @Output() classes!: number;
  @Output() needed!: number;
}

class PathIntakeResponse {
  @Output() id!: number;
  @Output() name!: string;
  @Output() startsAt!: Date;
  @NullableOutput(Date) endsAt!: Date | null;
}

export class PathResponse {
  /** Of the required items, from 0 to 100. */
  @Output() progress!: number;
  /** The certificate has been earned. That stays when items are added. */
  @Output() isCompleted!: boolean;
  @Output() mustWatch!: boolean;
  /** A required item is hidden, and the certificate waits for it. */
  @Output() waitsForHidden!: boolean;
  /** Null unless the certificate needs attendance. */
  @NullableOutput(PathAttendanceResponse) attendance!: PathAttendanceResponse | null;
  @NullableOutput(PathIntakeResponse) intake!: PathIntakeResponse | null;
  @Output([PathItemResponse]) items!: PathItemResponse[];
  /** For the wait until a lock opens, which must not trust the device's own clock. */
  @Output() serverTime!: Date;
}
