import { LIVE_STATUSES, type LiveStatus } from '@mirqat/domain';
import { ChoiceOutput, NullableOutput, Output } from '../../platform';
import { LockResponse } from '../access';
import { CourseTitleResponse } from '../courses';
import { PersonResponse, presentPerson } from '../users';
import type { LiveAttendance } from './live.entities';
import { RECORDING_STATES, type RecordingState } from './recordings/recording-parts';

export class LiveSessionResponse {
  @Output() id!: number;
  @Output() title!: string;
  @NullableOutput(String) description!: string | null;
  @Output() courseId!: number;
  @Output() course!: CourseTitleResponse;
  /** Null for a class that is held for all the course's students. */
  @NullableOutput(Number) intakeId!: number | null;
  @NullableOutput(String) intakeName!: string | null;
  /** Set in a student's list, which then gives no outside link, description or recording. */
  @NullableOutput(LockResponse) lock!: LockResponse | null;
  @Output() scheduledTime!: Date;
  @Output() duration!: number;
  @Output() meetingLink!: string;
  @Output() isBuiltIn!: boolean;
  @Output() maxParticipants!: number;
  @Output() isRecorded!: boolean;
  @ChoiceOutput(LIVE_STATUSES) status!: LiveStatus;
  /** Whether students may enter now. */
  @Output() isOpen!: boolean;
  /** Students who have entered the built-in room. */
  @Output() attendeesCount!: number;
  /** Those who attended by its register. */
  @Output() presentCount!: number;
  /** It cannot be moved or cancelled, because students have taken part in it. */
  @Output() isAttended!: boolean;
  /** For students: `none` until the class is over, and for a cancelled one. */
  @ChoiceOutput(RECORDING_STATES) recordingState!: RecordingState;
  /** Those that are hidden or unfinished included. */
  @Output() recordingPartCount!: number;
  /** The published lessons that were made of its recording, in order. */
  @Output([Number]) recordingLessonIds!: number[];
  @Output() revision!: string;
}

export class TutorialResponse extends LiveSessionResponse {
  @NullableOutput(PersonResponse) teacher!: PersonResponse | null;
  @Output() isHost!: boolean;
  /** The caller is a host who neither records the class nor ends it. */
  @Output() isAssistant!: boolean;
  /** All of the course's staff. */
  @Output([Number]) hostIds!: number[];
  /** The teacher put the caller out. */
  @Output() isRemoved!: boolean;
}

export class LiveOptionsResponse {
  /** How many students get sound and picture. Null when a media server carries a full class. */
  @NullableOutput(Number) mediaLimit!: number | null;
  @Output() canRecord!: boolean;
}

export class AttendanceResponse {
  @Output() id!: number;
  @Output() student!: PersonResponse;
  @Output() joinedAt!: Date;
  @Output() minutesPresent!: number;
  @Output() isRemoved!: boolean;
}

export function presentAttendance({ id, user, joinedAt, seconds, isRemoved }: LiveAttendance): AttendanceResponse {
  return { id, student: presentPerson(user), joinedAt, minutesPresent: Math.round(seconds / 60), isRemoved };
}
