import { SUBMISSION_STATUSES, type SubmissionStatus } from '@mirqat/domain';
import { ChoiceOutput, NullableOutput, Output } from '../../../platform';
import { CourseTitleResponse } from '../../courses';
import { EssayResponse } from '../../quizzes';
import { PersonResponse } from '../../users';
import { PinnedCommentResponse, SubmissionResponse, WorkFileResponse } from '../assignments.responses';

export class MarkingDraftResponse {
  @Output() basis!: string;
  @Output() points!: string;
  @Output([String]) criteria!: string[];
  @Output() feedback!: string;
  @NullableOutput(WorkFileResponse) voice!: WorkFileResponse | null;
  @Output([PinnedCommentResponse]) comments!: PinnedCommentResponse[];
  @Output() waivesPenalty!: boolean;
}

export class StudentSubmissionResponse extends SubmissionResponse {
  @Output() student!: PersonResponse;
  @Output() course!: CourseTitleResponse;
  @Output() title!: string;
  @NullableOutput(String) instructions!: string | null;
  /** The student's other hand-ins to the assignment, newest first. */
  @Output([SubmissionResponse]) others!: SubmissionResponse[];
  /** The caller's own unsent marking. */
  @NullableOutput(MarkingDraftResponse) draft!: MarkingDraftResponse | null;
  /** Another of the staff who has been marking it lately. */
  @NullableOutput(PersonResponse) otherMarker!: PersonResponse | null;
}

export class QueuedSubmissionResponse {
  @Output() id!: number;
  @Output() student!: PersonResponse;
  @Output() course!: CourseTitleResponse;
  @Output() title!: string;
  @ChoiceOutput(SUBMISSION_STATUSES) status!: SubmissionStatus;
  @Output() isLate!: boolean;
  @Output() submittedAt!: Date;
  @NullableOutput(Number) earnedPoints!: number | null;
  @Output() totalPoints!: number;
  @NullableOutput(Boolean) passed!: boolean | null;
  @NullableOutput(PersonResponse) otherMarker!: PersonResponse | null;
}

/** Exactly one of the two is set. */
export class QueuedWorkResponse {
  @NullableOutput(QueuedSubmissionResponse) submission!: QueuedSubmissionResponse | null;
  @NullableOutput(EssayResponse) essay!: EssayResponse | null;
}
