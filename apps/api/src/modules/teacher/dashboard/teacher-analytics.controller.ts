import { Body, Controller, Get, Put } from '@nestjs/common';
import { Access, Caller, EditsService, IdParam, Returns, type Actor } from '../../../platform';
import { CoursesService } from '../../courses';
import { SetTeacherGoalsRequest } from './analytics.requests';
import { AnalyticsResponse, LessonReachResponse, TeacherGoalsResponse } from './analytics.responses';
import { TeacherAnalyticsService } from './teacher-analytics.service';

@Controller('teacher')
export class TeacherAnalyticsController {
  constructor(
    private readonly analytics: TeacherAnalyticsService,
    private readonly courses: CoursesService,
    private readonly edits: EditsService,
  ) {}

  @Get('analytics')
  @Access('teacher')
  @Returns(AnalyticsResponse)
  getAnalytics(@Caller() teacher: Actor): Promise<AnalyticsResponse> {
    return this.analytics.of(teacher.id);
  }

  @Put('goals')
  @Access('teacher')
  @Returns(TeacherGoalsResponse)
  setTeacherGoals(@Caller() teacher: Actor, @Body() body: SetTeacherGoalsRequest): Promise<TeacherGoalsResponse> {
    return this.edits.save(body, {
      record: `teacher-goals:${teacher.id}`,
      read: () => this.analytics.goalsOf(teacher.id),
      write: (goals) => this.analytics.setGoals(teacher.id, goals),
    });
  }

  @Get('courses/:id/reach')
  @Access('staff')
  @Returns([LessonReachResponse])
  async listLessonReach(@Caller() teacher: Actor, @IdParam() id: number): Promise<LessonReachResponse[]> {
    await this.courses.getViewable(teacher, id);
    return this.analytics.reachOf(id);
  }
}
