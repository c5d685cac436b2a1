import type { Language } from '@mirqat/domain';
import { Controller, Delete, Get, Put, Query, Res } from '@nestjs/common';
import type { Response } from 'express';
import {
  Access,
  Caller,
  CallerLanguage,
  IdParam,
  replyWithSpreadsheet,
  Returns,
  ReturnsFile,
  ReturnsNothing,
  type Actor,
} from '../../../platform';
import { CoursesService } from '../../courses';
import { SettingsService } from '../../settings';
import { ExcusingService } from './excusing.service';
import { gradebookColumns } from './gradebook-sheet';
import { GradebookExportQuery, GradebookQuery } from './gradebook.requests';
import { GradebookResponse, StudentGradesResponse } from './gradebook.responses';
import { GradebookService } from './gradebook.service';

@Controller('teacher/courses/:id/gradebook')
export class GradebookController {
  constructor(
    private readonly courses: CoursesService,
    private readonly gradebook: GradebookService,
    private readonly excusing: ExcusingService,
    private readonly settings: SettingsService,
  ) {}

  /** A page of students, by name, against every published item. */
  @Get()
  @Access('staff')
  @Returns(GradebookResponse)
  async getGradebook(
    @Caller() member: Actor,
    @IdParam() id: number,
    @Query() query: GradebookQuery,
  ): Promise<GradebookResponse> {
    await this.courses.getStaffed(member, id);
    return this.gradebook.page(id, query);
  }

  @Get('export')
  @Access('staff')
  @ReturnsFile()
  async exportGradebook(
    @Caller() member: Actor,
    @IdParam() id: number,
    @Query() query: GradebookExportQuery,
    @CallerLanguage() language: Language,
    @Res() response: Response,
  ): Promise<void> {
    await this.courses.getStaffed(member, id);
    const items = await this.gradebook.columns(id, query);
    const columns = gradebookColumns(items, language, (await this.settings.get()).timezone);
    const batches = this.gradebook.everyRow(id, query, items);
    await replyWithSpreadsheet(response, { name: `gradebook-${id}`, columns, batches }, query.format);
  }

  @Get('students/:userId')
  @Access('staff')
  @Returns(StudentGradesResponse)
  async getStudentGrades(
    @Caller() member: Actor,
    @IdParam() id: number,
    @IdParam('userId') userId: number,
  ): Promise<StudentGradesResponse> {
    await this.courses.getStaffed(member, id);
    return this.gradebook.ofStudent(id, userId);
  }

  @Put('students/:userId/exemptions/:itemId')
  @Access('staff')
  @ReturnsNothing()
  excuseStudent(
    @Caller() member: Actor,
    @IdParam() id: number,
    @IdParam('userId') userId: number,
    @IdParam('itemId') itemId: number,
  ): Promise<void> {
    return this.excusing.set(member, id, userId, itemId, true);
  }

  @Delete('students/:userId/exemptions/:itemId')
  @Access('staff')
  @ReturnsNothing()
  undoExemption(
    @Caller() member: Actor,
    @IdParam() id: number,
    @IdParam('userId') userId: number,
    @IdParam('itemId') itemId: number,
  ): Promise<void> {
    return this.excusing.set(member, id, userId, itemId, false);
  }
}
