import { ITEM_KINDS, ITEM_STATES, type ItemKind, type ItemState } from '@mirqat/domain';
import { ChoiceOutput, NullableOutput, Output } from '../../../platform';
import { ContactResponse } from '../../users';

export class GradebookColumnResponse {
  /** The item's. */
  @Output() id!: number;
  @ChoiceOutput(ITEM_KINDS) kind!: ItemKind;
  @Output() subjectId!: number;
  @Output() title!: string;
  @Output() titleAr!: string;
  @Output() isRequired!: boolean;
  /** A live class's time, and the intake that it is held for. */
  @NullableOutput(Date) startsAt!: Date | null;
  @NullableOutput(String) intakeName!: string | null;
}

export class GradeResponse {
  @Output() itemId!: number;
  @ChoiceOutput(ITEM_STATES) state!: ItemState;
  /** In percent. */
  @NullableOutput(Number) score!: number | null;
  @Output() isLate!: boolean;
  /** The attempt at a quiz, or the submission to an assignment. */
  @NullableOutput(Number) workId!: number | null;
}

export class GradebookRowResponse {
  /** The student's. */
  @Output() id!: number;
  @Output() student!: ContactResponse;
  @NullableOutput(String) intakeName!: string | null;
  /** False once their term of access has ended. */
  @Output() hasAccess!: boolean;
  @Output() progress!: number;
  /** The mean of their scores, in percent. Items with no score, and those that they are excused from, are left out. */
  @NullableOutput(Number) averageScore!: number | null;
  @Output() classesAttended!: number;
  @Output() classes!: number;
  @NullableOutput(String) certificateCode!: string | null;
  /** There is none for a live class that was not theirs to attend. */
  @Output([GradeResponse]) grades!: GradeResponse[];
}

export class GradebookResponse {
  @Output([GradebookColumnResponse]) columns!: GradebookColumnResponse[];
  @Output([GradebookRowResponse]) items!: GradebookRowResponse[];
  /** Students on all pages. */
  @Output() total!: number;
}

export class StudentGradesResponse extends GradebookRowResponse {
  @Output([GradebookColumnResponse]) columns!: GradebookColumnResponse[];
}
