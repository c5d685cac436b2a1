import { Body, Controller, Get, Put, Query } from '@nestjs/common';
import { Access, Caller, IdParam, PageQuery, ReturnsNothing, ReturnsPage, type Actor, type Page } from '../../platform';
import { courseErrors, CoursesService, mayBuild } from '../courses';
import { FindingsQuery, SkillLessonRequest, WeakStudentsQuery } from './practice.requests';
import { ClassReportService } from './reports/class-report.service';
import { FindingsService } from './reports/findings.service';
import { ClassSkillResponse, QuestionFindingResponse, WeakStudentResponse } from './reports/reports.responses';
import { SkillLessonsService } from './reports/skill-lessons.service';

@Controller('teacher/courses/:id')
export class TeacherSkillsController {
  constructor(
    private readonly courses: CoursesService,
    private readonly report: ClassReportService,
    private readonly findings: FindingsService,
    private readonly skillLessons: SkillLessonsService,
  ) {}

  @Get('skills')
  @Access('staff')
  @ReturnsPage(ClassSkillResponse)
  async listClassSkills(
    @Caller() teacher: Actor,
    @IdParam() id: number,
    @Query() query: PageQuery,
  ): Promise<Page<ClassSkillResponse>> {
    await this.courses.getStaffed(teacher, id);
    return this.report.listSkills(id, query);
  }

  @Get('weak-students')
  @Access('staff')
  @ReturnsPage(WeakStudentResponse)
  async listWeakStudents(
    @Caller() teacher: Actor,
    @IdParam() id: number,
    @Query() query: WeakStudentsQuery,
  ): Promise<Page<WeakStudentResponse>> {
    await this.courses.getStaffed(teacher, id);
    return this.report.listWeak(id, query);
  }

  @Put('skill-lesson')
  @Access('staff')
  @ReturnsNothing()
  async setSkillLesson(
    @Caller() teacher: Actor,
    @IdParam() id: number,
    @Body() body: SkillLessonRequest,
  ): Promise<void> {
    if (!mayBuild(await this.courses.get(id), teacher)) throw courseErrors.COURSE_NOT_FOUND();
    await this.skillLessons.tie(teacher, id, body);
  }

  @Get('question-findings')
  @Access('staff')
  @ReturnsPage(QuestionFindingResponse)
  async listQuestionFindings(
    @Caller() teacher: Actor,
    @IdParam() id: number,
    @Query() query: FindingsQuery,
  ): Promise<Page<QuestionFindingResponse>> {
    await this.courses.getStaffed(teacher, id);
    return this.findings.list(id, query);
  }
}
