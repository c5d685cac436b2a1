import { Body, Controller, Get, Put, Query } from '@nestjs/common';
import { Access, Caller, IdParam, PageQuery, ReturnsNothing, ReturnsPage, type Actor, type Page } from '../../platform';
import { courseErrors, CoursesService, isTaughtBy } from '../courses';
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
  @Access('teacher')
  @ReturnsPage(ClassSkillResponse)
  async listClassSkills(
    @Caller() teacher: Actor,
    @IdParam() id: number,
    @Query() query: PageQuery,
  ): Promise<Page<ClassSkillResponse>> {
    await this.requireTaught(teacher, id);
    return this.report.listSkills(id, query);
  }

  @Get('weak-students')
  @Access('teacher')
  @ReturnsPage(WeakStudentResponse)
  async listWeakStudents(
    @Caller() teacher: Actor,
    @IdParam() id: number,
    @Query() query: WeakStudentsQuery,
  ): Promise<Page<WeakStudentResponse>> {
    await this.requireTaught(teacher, id);
    return this.report.listWeak(id, query);
  }

  @Put('skill-lesson')
  @Access('teacher')
  @ReturnsNothing()
  async setSkillLesson(
    @Caller() teacher: Actor,
    @IdParam() id: number,
    @Body() body: SkillLessonRequest,
  ): Promise<void> {
    await this.requireTaught(teacher, id);
    await this.skillLessons.tie(teacher.id, id, body);
  }

  @Get('question-findings')
  @Access('teacher')
  @ReturnsPage(QuestionFindingResponse)
  async listQuestionFindings(
    @Caller() teacher: Actor,
    @IdParam() id: number,
    @Query() query: FindingsQuery,
  ): Promise<Page<QuestionFindingResponse>> {
    await this.requireTaught(teacher, id);
    return this.findings.list(id, query);
  }

  /** An archived course's buyers still practise, so its teacher still reaches it. */
  private async requireTaught(teacher: Actor, id: number): Promise<void> {
    if (!isTaughtBy(await this.courses.get(id), teacher)) throw courseErrors.COURSE_NOT_FOUND();
  }
}
