import { courseFields, definePhrases, figureNames, type Language, type Phrase } from '@mirqat/domain';
import { Readable } from 'node:stream';
import { Injectable } from '@nestjs/common';
import type { Response } from 'express';
import { languageOf, replyWithSpreadsheet, say, type Spreadsheet } from '../../../platform';
import { CoursesReportService } from './courses-report.service';
import { ReportSpansService, type ReportSpan } from './report-spans.service';
import type { ReportExportQuery } from './reports.requests';
import type { CourseFiguresResponse } from './reports.responses';
import { RevenueReportService } from './revenue-report.service';
import { UsersReportService } from './users-report.service';

const text = definePhrases('reportExport', {
  day: { ar: 'اليوم', en: 'Day' },
  figure: { ar: 'المؤشر', en: 'Figure' },
  value: { ar: 'القيمة', en: 'Value' },
  inPercent: { ar: '{{name}} (٪)', en: '{{name}} (%)' },
  completionPercent: { ar: 'معدل الإكمال (٪)', en: 'Completion rate (%)' },
});

type Figure = keyof typeof figureNames;
type Sheet<Row> = Omit<Spreadsheet<Row>, 'name'>;
type Line = [name: string, value: number | null];

const percent = (rate: number | null): number | null => (rate === null ? null : Math.round(rate * 1000) / 10);
const stars = (rating: number | null): number | null => (rating === null ? null : Math.round(rating * 100) / 100);

function dailySheet<Name extends Figure>(
  series: (Record<NoInfer<Name>, number> & { bucket: string })[],
  names: Name[],
): Sheet<(typeof series)[number]> {
  return {
    batches: Readable.from([series]),
    columns: [
      { header: text.day, cell: ({ bucket }) => bucket },
      ...names.map((name) => ({ header: figureNames[name], cell: (row: Record<Name, number>) => row[name] })),
    ],
  };
}

/** Each tab of the reports as one table. A series is by day, even over a year, since a spreadsheet can sum it. */
@Injectable()
export class ReportExportsService {
  constructor(
    private readonly spans: ReportSpansService,
    private readonly revenue: RevenueReportService,
    private readonly users: UsersReportService,
    private readonly courses: CoursesReportService,
  ) {}

  async reply(response: Response, { report = 'overview', period, format }: ReportExportQuery): Promise<void> {
    const span = await this.spans.of(period, true);
    const language = languageOf(response.req);
    const send = <Row>(sheet: Sheet<Row>): Promise<void> =>
      replyWithSpreadsheet(response, { name: `${report}-${span.days}d-${span.lastDay}`, ...sheet }, format);
    switch (report) {
      case 'overview':
        return send(await this.overview(span, language));
      case 'revenue':
        return send(
          dailySheet((await this.revenue.over(span)).series, [
            'transactionCount',
            'sales',
            'refunds',
            'revenue',
            'teacherShare',
            'platformShare',
            'vat',
          ]),
        );
      case 'users':
        return send(dailySheet((await this.users.over(span)).series, ['newUsers', 'activeUsers']));
      case 'courses':
        return send(this.everyCourse(span, language));
    }
  }

  private async overview(span: ReportSpan, language: Language): Promise<Sheet<Line>> {
    const [revenue, users, courses, performance] = await Promise.all([
      this.revenue.over(span),
      this.users.over(span),
      this.courses.over(span),
      this.courses.performance(),
    ]);
    const linesOf = <Name extends Figure>(report: Record<NoInfer<Name>, number | null>, names: Name[]): Line[] =>
      names.map((name) => [say(language, figureNames[name]), report[name]]);
    const rate = (name: Phrase, value: number | null): Line => [
      say(language, text.inPercent, { name }),
      percent(value),
    ];
    const lines: Line[] = [
      ...linesOf(revenue, ['totalRevenue', 'monthlyRevenue', 'transactionCount', 'avgTransaction', 'refunds']),
      ...linesOf(users, ['totalUsers', 'newUsers', 'activeUsers', 'newTeachers']),
      rate(figureNames.retentionRate, users.retentionRate),
      ...linesOf(courses, ['totalCourses', 'newCourses', 'newEnrollments', 'completions']),
      rate(figureNames.completionRate, performance.completionRate),
      rate(figureNames.satisfactionRate, performance.satisfactionRate),
      [say(language, figureNames.avgRating), stars(performance.avgRating)],
    ];
    return {
      batches: Readable.from([lines]),
      columns: [
        { header: text.figure, cell: ([name]) => name },
        { header: text.value, cell: ([, value]) => value },
      ],
    };
  }

  private everyCourse(span: ReportSpan, language: Language): Sheet<CourseFiguresResponse> {
    return {
      batches: this.courses.everyCourse(span),
      columns: [
        { header: courseFields.id.label, cell: ({ title, titleAr }) => (language === 'ar' ? titleAr : title) },
        { header: courseFields.teacherId.label, cell: ({ teacherName }) => teacherName },
        { header: figureNames.newEnrollments, cell: ({ newEnrollments }) => newEnrollments },
        { header: figureNames.revenue, cell: ({ revenue }) => revenue },
        { header: text.completionPercent, cell: ({ completionRate }) => percent(completionRate) },
        { header: figureNames.avgRating, cell: ({ avgRating }) => stars(avgRating) },
      ],
    };
  }
}
