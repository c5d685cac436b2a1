import { ChoiceOutput, NullableOutput, Output } from '../../../platform';
import { fileUrl } from '../../media';
import { PART_STATES, stateOfPart, type Part } from './recording-parts';

export class RecordingResponse {
  @Output() id!: number;
}

export class PlaybackResponse {
  /** All the parts, on one timeline. */
  @Output() hlsUrl!: string;
  /** One MP4, if there is only one part. */
  @NullableOutput(String) videoUrl!: string | null;
  @Output() posterUrl!: string;
  @Output() durationSeconds!: number;
}

class RecordingPartResponse {
  @Output() id!: number;
  @ChoiceOutput(PART_STATES) state!: (typeof PART_STATES)[number];
  /** Students do not see it. */
  @Output() isHidden!: boolean;
  @Output() endedAt!: Date;
  @NullableOutput(Number) durationSeconds!: number | null;
  /** The part by itself, for its teacher. */
  @NullableOutput(String) videoUrl!: string | null;
}

export class TaughtRecordingResponse {
  @Output([RecordingPartResponse]) parts!: RecordingPartResponse[];
  /** The lesson that was made of it, whether published or hidden. */
  @NullableOutput(Number) lessonId!: number | null;
  /** Its parts are being joined into a lesson. */
  @Output() isBecomingLesson!: boolean;
}

export function presentPart(part: Part): RecordingPartResponse {
  const { id, isHidden, touchedAt: endedAt, file } = part;
  const state = stateOfPart(part);
  const videoUrl = file?.isPlayable ? fileUrl(file) : null;
  return { id, state, isHidden, endedAt, durationSeconds: file?.durationSeconds ?? null, videoUrl };
}
