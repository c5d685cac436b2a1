import { liveFields, revisionField } from '@mirqat/domain';
import { Input, SearchQuery } from '../../platform';

export class LiveSessionListQuery extends SearchQuery {
  @Input(liveFields.course, 'optional') courseId?: number;
}

export class LiveSessionDetails {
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

export class HideRecordingPartRequest {
  @Input(liveFields.isPartHidden) isHidden!: boolean;
}
