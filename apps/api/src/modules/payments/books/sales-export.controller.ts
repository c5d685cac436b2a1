import { dayIn, definePhrases, fullName, type Language } from '@mirqat/domain';
import { Controller, Get, Query, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Response } from 'express';
import {
  Access,
  Caller,
  CallerLanguage,
  ExportQuery,
  replyWithSpreadsheet,
  ReturnsFile,
  say,
  type Actor,
  type Spreadsheet,
} from '../../../platform';
import { SettingsService } from '../../settings';
import type { EarningResponse } from './earnings.responses';
import { EarningsService } from './earnings.service';

const headers = definePhrases('salesExport', {
  date: { ar: 'التاريخ', en: 'Date' },
  student: { ar: 'الطالب', en: 'Student' },
  course: { ar: 'الدورة', en: 'Course' },
  paid: { ar: 'المبلغ المدفوع', en: 'Paid' },
  share: { ar: 'نصيبك', en: 'Your share' },
  status: { ar: 'الحالة', en: 'Status' },
  returned: { ar: 'المبلغ المسترد', en: 'Amount refunded' },
  refunded: { ar: 'مسترد', en: 'Refunded' },
  pending: { ar: 'معلق', en: 'Pending' },
  completed: { ar: 'مكتمل', en: 'Completed' },
});

/** A teacher's sales as a spreadsheet. */
@ApiTags('TeacherExports')
@Controller('teacher')
export class SalesExportController {
  constructor(
    private readonly earnings: EarningsService,
    private readonly settings: SettingsService,
  ) {}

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
        { header: headers.course, cell: ({ course }) => course?.[language === 'ar' ? 'titleAr' : 'title'] ?? null },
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
