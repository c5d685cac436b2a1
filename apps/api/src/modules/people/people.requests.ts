import {
  accountFields,
  booleanRule,
  choiceRule,
  courseFields,
  definePhrases,
  DEPARTURES,
  intakeFields,
  USER_SORTS,
  USER_STATUSES,
  type Departure,
  type Role,
  type SpreadsheetFormat,
  type UserSort,
  type UserStatus,
} from '@mirqat/domain';
import { Input, listLabels, SearchQuery, spreadsheetFormatField } from '../../platform';

const labels = definePhrases('peopleRequests', {
  dryRun: { ar: 'المعاينة فقط', en: 'Preview only' },
  invite: { ar: 'إرسال الدعوات', en: 'Send invitations' },
  departure: { ar: 'الإجراء', en: 'Action' },
});

export class UserListQuery extends SearchQuery {
  @Input(accountFields.role, 'optional') role?: Role;
  @Input({ label: listLabels.status, rule: choiceRule(USER_STATUSES) }, 'optional') status?: UserStatus;
  @Input({ label: listLabels.sort, rule: choiceRule(USER_SORTS) }, 'optional') sort?: UserSort;
}

/** Takes the list's filters, and ignores its order and paging. */
export class UserExportQuery extends UserListQuery {
  @Input(spreadsheetFormatField, 'optional') format?: SpreadsheetFormat;
}

export class ImportStudentsQuery {
  /** Reads the file and saves nothing. */
  @Input({ label: labels.dryRun, rule: booleanRule }, 'optional') dryRun?: boolean;
  /** Enrols everyone in the file, new or not. */
  @Input(courseFields.id, 'optional') courseId?: number;
  /** For a course that runs in intakes. Left out, it is the only open one. */
  @Input(intakeFields.id, 'optional') intakeId?: number;
  /** True unless given. */
  @Input({ label: labels.invite, rule: booleanRule }, 'optional') invite?: boolean;
}

export class GrantCourseRequest {
  @Input(courseFields.id) courseId!: number;
  /** For a course that runs in intakes. Left out, it is the only open one. */
  @Input(intakeFields.id, 'optional') intakeId?: number;
}

export class TiesQuery {
  /** Deletion unless given. */
  @Input({ label: labels.departure, rule: choiceRule(DEPARTURES) }, 'optional') departure?: Departure;
}
