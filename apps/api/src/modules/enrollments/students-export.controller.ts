import { dayIn, definePhrases, fullName, intakeFields, type Language } from '@mirqat/domain';
import { Controller, Get, Query, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Response } from 'express';
import {
  Access,
  Caller,
  CallerLanguage,
  replyWithSpreadsheet,
  ReturnsFile,
  type Actor,
  type Spreadsheet,
} from '../../platform';
import { titlesOf } from '../courses';
import { SettingsService } from '../settings';
import { presentContact } from '../users';
import { StudentExportQuery } from './enrollments.requests';
import { EnrollmentsService, type Student } from './enrollments.service';

const headers = definePhrases('studentsExport', {
  student: { ar: 'الطالب', en: 'Student' },
  email: { ar: 'البريد الإلكتروني', en: 'E-mail' },
  course: { ar: 'الدورة', en: 'Course' },
  enrolled: { ar: 'تاريخ التسجيل', en: 'Enrolled on' },
  progress: { ar: 'التقدّم ٪', en: 'Progress %' },
});

/** A teacher's students as a spreadsheet. */
@ApiTags('TeacherExports')
@Controller('teacher')
export class StudentsExportController {
  constructor(
    private readonly enrollments: EnrollmentsService,
    private readonly settings: SettingsService,
  ) {}

  @Get('students/export')
  @Access('staff')
  @ReturnsFile()
  async exportStudents(
    @Caller() teacher: Actor,
    @Query() query: StudentExportQuery,
    @CallerLanguage() language: Language,
    @Res() response: Response,
  ): Promise<void> {
    const { timezone } = await this.settings.get();
    const sheet: Spreadsheet<Student> = {
      name: 'students',
      batches: this.enrollments.everyTaughtBy(teacher, query),
      columns: [
        { header: headers.student, cell: ({ user }) => fullName(user) },
        { header: headers.email, cell: ({ user }) => presentContact(user).email },
        { header: headers.course, cell: ({ course }) => titlesOf(course)[language === 'ar' ? 'titleAr' : 'title'] },
        { header: headers.enrolled, cell: ({ enrolledAt }) => dayIn(timezone, enrolledAt) },
        { header: headers.progress, cell: ({ progress }) => progress },
      ],
    };
    if (await this.enrollments.listsIntakes(teacher, query))
      sheet.columns.push({ header: intakeFields.id.label, cell: ({ intake }) => intake?.name ?? '' });
    await replyWithSpreadsheet(response, sheet, query.format);
  }
}
