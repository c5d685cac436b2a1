import { billingFields, documentText, textRule, type SpreadsheetFormat } from '@mirqat/domain';
import { Input, PageQuery, spreadsheetFormatField } from '../../platform';
import type { Period, SiteCalendarService } from '../settings';
import { invoiceErrors } from './invoices.errors';

export class DocumentQuery {
  /** A credit note's. Without it, the sale's own document. */
  @Input({ label: documentText.number, rule: textRule({ max: 40 }) }, 'optional') number?: string;
}

/** Days in the site's zone, both included. By default, the month so far. */
export class PeriodQuery extends PageQuery {
  @Input(billingFields.from, 'optional') from?: string;
  @Input(billingFields.to, 'optional') to?: string;
}

export class DocumentExportQuery extends PeriodQuery {
  @Input(spreadsheetFormatField, 'optional') format?: SpreadsheetFormat;
}

/** A reversed period is refused, because it would report zeros, which look like an answer. */
export async function periodOf({ from, to }: PeriodQuery, calendar: SiteCalendarService): Promise<Period> {
  const period = await calendar.days(from, to);
  if (period.from >= period.to) throw invoiceErrors.PERIOD_REVERSED();
  return period;
}
