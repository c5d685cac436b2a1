import {
  choiceRule,
  gradebookText,
  intakeFields,
  ITEM_KINDS,
  type ItemKind,
  type SpreadsheetFormat,
} from '@mirqat/domain';
import { Input, SearchQuery, spreadsheetFormatField } from '../../../platform';

export class GradebookQuery extends SearchQuery {
  @Input(intakeFields.id, 'optional') intakeId?: number;
  /** It chooses the columns. A student's totals are always those of the whole course. */
  @Input({ label: gradebookText.kind, rule: choiceRule(ITEM_KINDS) }, 'optional') kind?: ItemKind;
}

/** Takes the gradebook's filters, and ignores its paging. */
export class GradebookExportQuery extends GradebookQuery {
  @Input(spreadsheetFormatField, 'optional') format?: SpreadsheetFormat;
}
