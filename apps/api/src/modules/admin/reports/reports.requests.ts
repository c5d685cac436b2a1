import {
  choiceRule,
  definePhrases,
  idRule,
  parseField,
  Problem,
  REPORT_PERIODS,
  REPORTS,
  type Field,
  type ReportName,
  type ReportPeriod,
} from '@mirqat/domain';
import { Param } from '@nestjs/common';
import { ExportQuery, Input, invalidInput } from '../../../platform';

const text = definePhrases('reportFields', {
  period: { ar: 'الفترة', en: 'Period' },
  notAPeriod: { ar: 'الفترة يجب أن تكون 7 أو 30 أو 90 أو 365 يوماً', en: 'The period must be 7, 30, 90 or 365 days' },
  report: { ar: 'التقرير', en: 'Report' },
});

const periodField: Field<ReportPeriod> = {
  label: text.period,
  rule: {
    schema: { type: 'integer' },
    parse: (input) => REPORT_PERIODS.find((days) => days === idRule.parse(input)) ?? new Problem(text.notAPeriod),
  },
};

export class ReportQuery {
  /** 7, 30, 90 or 365 days, today included. 30 by default. */
  @Input(periodField, 'optional') period?: ReportPeriod;
}

export class ReportExportQuery extends ExportQuery {
  @Input(periodField, 'optional') period?: ReportPeriod;
  @Input({ label: text.report, rule: choiceRule(REPORTS) }, 'optional') report?: ReportName;
}

/** The same period, given as the last part of the path. */
export const PeriodParam = (): ParameterDecorator =>
  Param('period', {
    transform(input: unknown): ReportPeriod {
      const period = parseField(periodField, input);
      if (period instanceof Problem) throw invalidInput({ period });
      return period;
    },
  });
