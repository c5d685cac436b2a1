import {
  REPORT_REASONS,
  REPORT_STATUSES,
  REPORT_SUBJECTS,
  type ReportReason,
  type ReportStatus,
  type ReportSubject,
} from '@mirqat/domain';
import { ChoiceOutput, NullableOutput, Output } from '../../platform';
import { CourseTitleResponse, presentCourseTitle } from '../courses';
import { PersonResponse, presentPerson } from '../users';
import type { ContentReport } from './content-report.entity';

export class ContentReportResponse {
  @Output() id!: number;
  @ChoiceOutput(REPORT_SUBJECTS) subject!: ReportSubject;
  @Output() subjectId!: number;
  @NullableOutput(CourseTitleResponse) course!: CourseTitleResponse | null;
  @NullableOutput(PersonResponse) author!: PersonResponse | null;
  @Output() excerpt!: string;
  @Output() reporter!: PersonResponse;
  @ChoiceOutput(REPORT_REASONS) reason!: ReportReason;
  @NullableOutput(String) details!: string | null;
  @ChoiceOutput(REPORT_STATUSES) status!: ReportStatus;
  @Output() createdAt!: Date;
  @NullableOutput(Date) resolvedAt!: Date | null;
}

export class ListedContentReportResponse extends ContentReportResponse {
  /** The uploaded pictures that the post or the course's description holds now. */
  @Output([String]) pictureUrls!: string[];
}

export function presentContentReport(report: ContentReport): ContentReportResponse {
  const { id, subject, subjectId, excerpt, reason, details, status, createdAt, resolvedAt } = report;
  return {
    ...{ id, subject, subjectId, excerpt, reason, details, status, createdAt, resolvedAt },
    course: report.course && presentCourseTitle(report.course),
    author: report.author && presentPerson(report.author),
    reporter: presentPerson(report.reporter),
  };
}
