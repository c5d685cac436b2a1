import {
  choiceRule,
  REPORT_STATUSES,
  reportFields,
  type ReportOutcome,
  type ReportReason,
  type ReportStatus,
  type ReportSubject,
} from '@mirqat/domain';
import { DatedSearchQuery, Input, listLabels } from '../../platform';

export class ReportContentRequest {
  @Input(reportFields.subject) subject!: ReportSubject;
  /** A review's reply goes by the review's id. */
  @Input(reportFields.subjectId) subjectId!: number;
  @Input(reportFields.reason) reason!: ReportReason;
  @Input(reportFields.details, 'clearable') details?: string | null;
}

export class ResolveReportRequest {
  @Input(reportFields.outcome) outcome!: ReportOutcome;
}

export class ContentReportListQuery extends DatedSearchQuery {
  @Input({ label: listLabels.status, rule: choiceRule(REPORT_STATUSES) }, 'optional') status?: ReportStatus;
}
