import {
  choiceRule,
  courseFields,
  intakeFields,
  STUDY_STAGES,
  type SpreadsheetFormat,
  type StudyStage,
} from '@mirqat/domain';
import { Input, listLabels, SearchQuery, spreadsheetFormatField } from '../../platform';

export class OwnedCoursesQuery extends SearchQuery {
  @Input({ label: listLabels.status, rule: choiceRule(STUDY_STAGES) }, 'optional') stage?: StudyStage;
}

export class StudentListQuery extends OwnedCoursesQuery {
  @Input(courseFields.id, 'optional') courseId?: number;
  @Input(intakeFields.id, 'optional') intakeId?: number;
}

/** Takes the list's filters, and ignores its paging. */
export class StudentExportQuery extends StudentListQuery {
  @Input(spreadsheetFormatField, 'optional') format?: SpreadsheetFormat;
}
