import { dayIn, definePhrases, fullName, type Language, type SpreadsheetFormat } from '@mirqat/domain';
import { Controller, Get, Query, Res } from '@nestjs/common';
import type { Response } from 'express';
import {
  Access,
  Caller,
  CallerLanguage,
  ExportQuery,
  Input,
  replyWithSpreadsheet,
  ReturnsFile,
  say,
  spreadsheetFormatField,
  type Actor,
  type Spreadsheet,
} from '../../../platform';
import { presentCourseTitle, type CourseTitleResponse } from '../../courses';
import { EnrollmentsService, StudentListQuery, type Enrollment } from '../../enrollments';
import { EarningsService, type EarningResponse } from '../../payments';
import { SettingsService } from '../../settings';
import { presentContact } from '../../users';

const headers = definePhrases('teacherExports', {
  student: { ar: 'الطالب', en: 'Student' },
  email: { ar: 'البريد الإلكتروني', en: 'E-mail' },
  course: { ar: 'الدورة', en: 'Course' },
  enrolled: { ar: 'تاريخ التسجيل', en: 'Enrolled on' },
  progress: { ar: 'التقدّم ٪', en: 'Progress %' },
  date: { ar: 'التاريخ', en: 'Date' },
  paid: { ar: 'المبلغ المدفوع', en: 'Paid' },
  returned: { ar: 'المبلغ المسترد', en: 'Amount refunded' },
  refunded: { ar: 'مسترد', en: 'Refunded' },
  share: { ar: 'نصيبك', en: 'Your share' },
  status: { ar: 'الحالة', en: 'Status' },
  pending: { ar: 'معلق', en: 'Pending' },
  completed: { ar: 'مكتمل', en: 'Completed' },
});

/** Takes the list's filters, and ignores its paging. */
class StudentExportQuery extends StudentListQuery {
  @Input(spreadsheetFormatField, 'optional') format?: SpreadsheetFormat;
}

const titleIn = (language: Language, course: CourseTitleResponse | null): string | null =>
  course?.[language === 'ar' ? 'titleAr' : 'title'] ?? null;

@Controller('teacher')
export class TeacherExportsController {
  constructor(
    private readonly enrollments: EnrollmentsService,
    private readonly earnings: EarningsService,
    private readonly settings: SettingsService,
  ) {}

  @Get('students/export')
  @Access('teacher')
  @ReturnsFile()
  async exportStudents(
    @Caller() teacher: Actor,
    @Query() query: StudentExportQuery,
    @CallerLanguage() language: Language,
    @Res() response: Response,
  ): Promise<void> {
    const { timezone } = await this.settings.get();
    const sheet: Spreadsheet<Enrollment> = {
      name: 'students',
      batches: this.enrollments.everyTaughtBy(teacher.id, query),
      columns: [
        { header: headers.student, cell: ({ user }) => fullName(user) },
        { header: headers.email, cell: ({ user }) => presentContact(user).email },
        { header: headers.course, cell: ({ course }) => titleIn(language, presentCourseTitle(course)) },
        { header: headers.enrolled, cell: ({ enrolledAt }) => dayIn(timezone, enrolledAt) },
        { header: headers.progress, cell: ({ progress }) => progress },
      ],
    };
    await replyWithSpreadsheet(response, sheet, query.format);
  }

  @Get('earnings/export')
  @Access('teacher')
  @ReturnsFile()
  async exportSales(
    @Caller() teacher: Actor,
    @Query() { format }: ExportQuery,
    @CallerLanguage() language: Language,
    @Res() response: Response,
  ): Promise<void> {
    const { timezone } = await this.settings.get();
    const sheet: Spreadsheet<EarningResponse> = {
      name: 'sales',
      batches: this.earnings.everyTransactionOf(teacher.id),
      columns: [
        { header: headers.date, cell: ({ date }) => dayIn(timezone, date) },
        { header: headers.student, cell: ({ user }) => fullName(user) },
        { header: headers.course, cell: ({ course }) => titleIn(language, course) },
        { header: headers.paid, cell: ({ saleAmount }) => saleAmount },
        { header: headers.share, cell: ({ amount }) => amount },
        {
          header: headers.status,
          cell: ({ status, isRefunded }) => say(language, headers[isRefunded ? 'refunded' : status]),
        },
        { header: headers.returned, cell: ({ refundedAmount }) => refundedAmount },
      ],
    };
    await replyWithSpreadsheet(response, sheet, format);
  }
}
