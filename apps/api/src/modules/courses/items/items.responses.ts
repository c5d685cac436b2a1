import { ITEM_KINDS, type ItemKind } from '@mirqat/domain';
import { ChoiceOutput, NullableOutput, Output, revisionOf } from '../../../platform';
import type { Course } from '../course.entity';
import type { CourseItem } from './course-item.entity';
import { holdsCertificates, rulesOf } from './item-rules';

export class ItemResponse {
  @Output() id!: number;
  @ChoiceOutput(ITEM_KINDS) kind!: ItemKind;
  /** The id of the lesson, quiz, assignment or live class. */
  @Output() subjectId!: number;
  @Output() title!: string;
  @Output() titleAr!: string;
  @Output() isRequired!: boolean;
  /** Of a live class. */
  @NullableOutput(Date) startsAt!: Date | null;
}

export class ManagedItemResponse extends ItemResponse {
  @NullableOutput(Number) sectionId!: number | null;
  @Output() order!: number;
  @Output() isPublished!: boolean;
  /** It is hidden, and students who have not done it get no certificate until it is shown, optional or deleted. */
  @Output() holdsCertificates!: boolean;
  @Output() waitsForPrevious!: boolean;
  @NullableOutput(Date) opensAt!: Date | null;
  @NullableOutput(Number) opensAfterDays!: number | null;
  /** The one intake that a live class is held for. */
  @NullableOutput(Number) intakeId!: number | null;
  @Output() revision!: string;
}

/** What earns the certificate, besides the required items. */
export class CompletionResponse {
  /** The percent of their live classes that a student must attend. */
  @Output() minAttendance!: number;
  @Output() mustWatch!: boolean;
  @Output() revision!: string;
}

export function presentItem({ id, kind, subjectId, title, titleAr, isRequired, startsAt }: ItemResponse): ItemResponse {
  return { id, kind, subjectId, title, titleAr, isRequired, startsAt };
}

export function presentManagedItem(item: CourseItem): ManagedItemResponse {
  const { sectionId, position: order, isPublished, intakeId } = item;
  return {
    ...presentItem(item),
    ...rulesOf(item),
    sectionId,
    order,
    isPublished,
    holdsCertificates: holdsCertificates(item),
    intakeId,
    revision: revisionOf([rulesOf(item)]),
  };
}

export function presentCompletion({ minAttendance, mustWatch }: Course): CompletionResponse {
  return { minAttendance, mustWatch, revision: revisionOf([minAttendance, mustWatch]) };
}
