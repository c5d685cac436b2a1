import {
  assignmentFields as fields,
  choiceRule,
  markingFields,
  revisionField,
  workFields,
  type Criterion,
  type PinnedComment,
} from '@mirqat/domain';
import { EditRequest, Input, listLabels, SearchQuery } from '../../platform';
import { ItemRulesRequest } from '../courses';

export class AssignmentDetails extends ItemRulesRequest {
  @Input(fields.instructions, 'clearable') instructions?: string | null;
  /** The codes of files from `POST /api/teacher/assignment-files`, or of those that it has. */
  @Input(fields.attachments, 'keepable') attachments?: string[];
  /** With a rubric, the points are the sum of its criteria. */
  @Input(fields.points, 'keepable') points?: number;
  /** A percentage. */
  @Input(fields.passingScore, 'keepable') passingScore?: number;
  @Input(fields.rubric, 'keepable') rubric?: Criterion[];
  /** A bare day means its end. Giving it clears `dueAfterDays`, and the other way round. */
  @Input(fields.dueAt, 'clearable') dueAt?: string | null;
  @Input(fields.dueAfterDays, 'clearable') dueAfterDays?: number | null;
  @Input(fields.acceptsLate, 'keepable') acceptsLate?: boolean;
  @Input(fields.latePenalty, 'keepable') latePenalty?: number;
  @Input(fields.maxSubmissions, 'clearable') maxSubmissions?: number | null;
  @Input(fields.isPublished, 'keepable') isPublished?: boolean;
}

export class CreateAssignmentRequest extends AssignmentDetails {
  @Input(fields.course) courseId!: number;
  @Input(fields.title) title!: string;
}

export class UpdateAssignmentRequest extends AssignmentDetails {
  @Input(fields.title, 'keepable') title?: string;
  @Input(revisionField, 'optional') expectedRevision?: string;
}

export class SaveDraftRequest extends EditRequest {
  @Input(workFields.text, 'clearable') text?: string | null;
}

/** Says what the student is looking at, so that an old page hands in nothing else. */
export class HandInDraftRequest {
  @Input(revisionField, 'optional') revision?: string;
  @Input(workFields.files, 'optional') files?: string[];
}

export class HandInRequest {
  @Input(workFields.text, 'optional') text?: string;
}

/** What is left out stays as it is. */
export class MarkSubmissionRequest extends EditRequest {
  /** Before any late penalty. It is the sum of `criteria` when those are given. */
  @Input(markingFields.points, 'optional') points?: number;
  @Input(markingFields.criteria, 'keepable') criteria?: number[];
  @Input(markingFields.feedback, 'clearable') feedback?: string | null;
  /** The code of a sound from `POST /api/teacher/assignment-files`. */
  @Input(markingFields.voice, 'clearable') voice?: string | null;
  @Input(markingFields.comments, 'keepable') comments?: PinnedComment[];
  @Input(markingFields.waivesPenalty, 'keepable') waivesPenalty?: boolean;
  /** Sends it back for another try, with no mark. */
  @Input(markingFields.isReturned, 'keepable') isReturned?: boolean;
}

export class SaveMarkingDraftRequest {
  /** The submission's `revision` when the marking was begun. */
  @Input(revisionField, 'optional') basis?: string;
  @Input(markingFields.typedPoints, 'optional') points?: string;
  @Input(markingFields.typedCriteria, 'optional') criteria?: string[];
  @Input(markingFields.feedback, 'optional') feedback?: string;
  @Input(markingFields.voice, 'clearable') voice?: string | null;
  @Input(markingFields.comments, 'optional') comments?: PinnedComment[];
  @Input(markingFields.waivesPenalty, 'optional') waivesPenalty?: boolean;
}

export class MarkingQueueQuery extends SearchQuery {
  @Input(fields.course, 'optional') courseId?: number;
  @Input(fields.assignment, 'optional') assignmentId?: number;
  @Input(fields.intake, 'optional') intakeId?: number;
  /** `waiting` by default. `answered` gives the submissions that were marked or returned, newest first. */
  @Input({ label: listLabels.status, rule: choiceRule(['waiting', 'answered'] as const) }, 'optional')
  status?: 'waiting' | 'answered';
}
