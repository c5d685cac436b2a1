import { intakeFields, liveFields, revisionField } from '@mirqat/domain';
import { Input, SearchQuery } from '../../platform';
import { ItemRulesRequest } from '../courses';

export class LiveSessionListQuery extends SearchQuery {
  @Input(liveFields.course, 'optional') courseId?: number;
}

export class LiveSessionDetails extends ItemRulesRequest {
  /** Empty for all the course's students. It cannot change. */
  @Input(intakeFields.id, 'clearable') intakeId?: number | null;
  @Input(liveFields.description, 'clearable') description?: string | null;
  /** The start is this, else `scheduledDate` with `scheduledTime`, else `scheduledTime`. With no zone, it is the site's. */
  @Input(liveFields.start, 'optional') scheduledDateTime?: string;
  @Input(liveFields.date, 'optional') scheduledDate?: string;
  @Input(liveFields.timeOrStart, 'optional') scheduledTime?: string;
  @Input(liveFields.duration, 'optional') duration?: number;
  /** Empty for the built-in room. */
  @Input(liveFields.link, 'clearable') meetingLink?: string | null;
  @Input(liveFields.size, 'optional') maxParticipants?: number;
  @Input(liveFields.isRecorded, 'optional') isRecorded?: boolean;
}

export class CreateLiveSessionRequest extends LiveSessionDetails {
  @Input(liveFields.title) title!: string;
  @Input(liveFields.course) courseId!: number;
}

export class UpdateLiveSessionRequest extends LiveSessionDetails {
  @Input(liveFields.title, 'keepable') title?: string;
  @Input(liveFields.course, 'optional') courseId?: number;
  @Input(revisionField, 'optional') expectedRevision?: string;
}

export class RecordingPieceQuery {
  /** How many bytes come before this piece. */
  @Input(liveFields.offset) offset!: number;
}

export class AddRecordingQuery {
  /** Needed for the recording of one intake's class, because a lesson reaches every intake. */
  @Input(liveFields.isForEveryone, 'optional') isForEveryone?: boolean;
}

export class HideRecordingPartRequest {
  @Input(liveFields.isPartHidden) isHidden!: boolean;
}
