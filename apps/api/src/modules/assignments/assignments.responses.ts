import {
  HAND_IN_BARS,
  SUBMISSION_STATUSES,
  type HandInBar,
  type PinnedComment,
  type Scale,
  type SubmissionStatus,
} from '@mirqat/domain';
import { ChoiceOutput, NullableOutput, Output, revisionOf } from '../../platform';
import { CourseTitleResponse } from '../courses';
import { fileUrl, presentSound, SoundResponse, type StoredFile } from '../media';
import { PersonResponse, presentPerson } from '../users';
import type { Submission } from './assignments.entities';

export class WorkFileResponse {
  @Output() code!: string;
  @Output() url!: string;
  @Output() name!: string;
  @Output() size!: number;
  /** A picture and a sound open in place. Any other file is downloaded. */
  @Output() isImage!: boolean;
  @NullableOutput(SoundResponse) sound!: SoundResponse | null;
}

/** `base` is the address of the record through which the caller may read it. Without one, only its owner can. */
export function presentWorkFile(file: StoredFile, base?: string): WorkFileResponse {
  const { code, kind, originalName: name, size } = file;
  const url = base ? `${base}/files/${code}` : fileUrl(file);
  return { code, url, name, size, isImage: kind === 'image', sound: kind === 'audio' ? presentSound(file, url) : null };
}

export class CriterionResponse {
  @Output() title!: string;
  @NullableOutput(String) description!: string | null;
  @Output() points!: number;
}

export class ScaleResponse {
  @Output() points!: number;
  @Output() passingScore!: number;
  @Output() latePenalty!: number;
  @Output([CriterionResponse]) rubric!: CriterionResponse[];
}

export const scaleOf = ({ points, passingScore, latePenalty, rubric }: Scale): Scale => ({
  points,
  passingScore,
  latePenalty,
  rubric: rubric.map(({ title, description, points: most }) => ({ title, description, points: most })),
});

export class PinnedCommentResponse {
  /** The code of the recording. */
  @Output() file!: string;
  @Output() second!: number;
  @NullableOutput(String) text!: string | null;
  @NullableOutput(WorkFileResponse) voice!: WorkFileResponse | null;
}

export function presentComments(comments: PinnedComment[], voices: WorkFileResponse[]): PinnedCommentResponse[] {
  return comments
    .map(({ file, second, text, voice }) => ({ file, second, text, voice: voiceAmong(voices, voice) }))
    .filter(({ text, voice }) => text ?? voice);
}

export const voiceAmong = (voices: WorkFileResponse[], code: string | null): WorkFileResponse | null =>
  voices.find((voice) => voice.code === code) ?? null;

export class SubmissionResponse {
  @Output() id!: number;
  @Output() assignmentId!: number;
  @ChoiceOutput(SUBMISSION_STATUSES) status!: SubmissionStatus;
  @Output() text!: string;
  @Output([WorkFileResponse]) files!: WorkFileResponse[];
  @Output() isLate!: boolean;
  @Output() submittedAt!: Date;
  @Output() scale!: ScaleResponse;
  /** As the marker gave it. */
  @NullableOutput(Number) points!: number | null;
  @Output([Number]) criteria!: number[];
  @Output() waivesPenalty!: boolean;
  /** After any late penalty. */
  @NullableOutput(Number) earnedPoints!: number | null;
  @NullableOutput(Boolean) passed!: boolean | null;
  @NullableOutput(String) feedback!: string | null;
  @NullableOutput(WorkFileResponse) voice!: WorkFileResponse | null;
  @Output([PinnedCommentResponse]) comments!: PinnedCommentResponse[];
  @NullableOutput(PersonResponse) marker!: PersonResponse | null;
  @NullableOutput(Date) markedAt!: Date | null;
  @Output() revision!: string;
}

export function submissionRevision(submission: Submission): string {
  const { status, scale, assignment, points, criteria, waivesPenalty, feedback, voice, comments } = submission;
  const pins = comments.map((comment) => [comment.file, comment.second, comment.text, comment.voice]);
  return revisionOf([status, scaleOf(scale ?? assignment), points, criteria, waivesPenalty, feedback, voice, pins]);
}

export function presentSubmission(
  submission: Submission,
  work: StoredFile[],
  spoken: StoredFile[],
): SubmissionResponse {
  const { id, assignmentId, status, text, isLate, submittedAt, points, criteria, waivesPenalty, marker } = submission;
  const present = (file: StoredFile): WorkFileResponse => presentWorkFile(file, `/api/submissions/${id}`);
  const voices = spoken.map(present);
  return {
    id,
    assignmentId,
    status,
    text,
    files: work.map(present),
    isLate,
    submittedAt,
    scale: scaleOf(submission.scale ?? submission.assignment),
    points,
    criteria,
    waivesPenalty,
    earnedPoints: submission.earnedPoints,
    passed: submission.passed,
    feedback: submission.feedback,
    voice: voiceAmong(voices, submission.voice),
    comments: presentComments(submission.comments, voices),
    marker: marker && presentPerson(marker),
    markedAt: submission.markedAt,
    revision: submissionRevision(submission),
  };
}

export class DraftResponse {
  @Output() text!: string;
  @Output([WorkFileResponse]) files!: WorkFileResponse[];
  /** Of its text. It also changes when work is handed in. */
  @Output() revision!: string;
}

export class AssignmentTitleResponse {
  @Output() id!: number;
  @Output() title!: string;
  @Output() isDeleted!: boolean;
}

/** An assignment as one student has it. Once it is closed to them, only their own work is left in it. */
export class AssignmentResponse extends ScaleResponse {
  @Output() id!: number;
  @Output() course!: CourseTitleResponse;
  @Output() title!: string;
  @NullableOutput(String) instructions!: string | null;
  @Output([WorkFileResponse]) attachments!: WorkFileResponse[];
  @NullableOutput(Date) dueAt!: Date | null;
  @Output() acceptsLate!: boolean;
  @ChoiceOutput(HAND_IN_BARS, { nullable: true }) bar!: HandInBar | null;
  /** Whether work handed in now would be late. */
  @Output() isLate!: boolean;
  @NullableOutput(Number) triesLeft!: number | null;
  @Output() draft!: DraftResponse;
  /** Newest first. */
  @Output([SubmissionResponse]) submissions!: SubmissionResponse[];
}

export class HandedInResponse {
  @Output() assignmentId!: number;
  @Output() title!: string;
  @Output() course!: CourseTitleResponse;
  @Output() latest!: SubmissionResponse;
}

export class ManagedAssignmentResponse extends ScaleResponse {
  @Output() id!: number;
  @Output() courseId!: number;
  @Output() title!: string;
  @NullableOutput(String) instructions!: string | null;
  @Output([WorkFileResponse]) attachments!: WorkFileResponse[];
  @NullableOutput(Date) dueAt!: Date | null;
  @NullableOutput(Number) dueAfterDays!: number | null;
  @Output() acceptsLate!: boolean;
  @NullableOutput(Number) maxSubmissions!: number | null;
  @Output() isPublished!: boolean;
  @Output() isRequired!: boolean;
  @NullableOutput(Number) sectionId!: number | null;
  @Output() hasSubmissions!: boolean;
  @Output() revision!: string;
}
