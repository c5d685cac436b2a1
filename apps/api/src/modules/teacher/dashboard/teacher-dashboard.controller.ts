import { Controller, Get } from '@nestjs/common';
import { Access, Caller, Returns, type Actor } from '../../../platform';
import { TeacherStatsResponse } from './analytics.responses';
import { TeacherStatsService } from './teacher-stats.service';

@Controller('teacher')
export class TeacherDashboardController {
  constructor(private readonly stats: TeacherStatsService) {}

  @Get('stats')
  @Access('teacher')
  @Returns(TeacherStatsResponse)
  getTeacherStats(@Caller() teacher: Actor): Promise<TeacherStatsResponse> {
    return this.stats.of(teacher.id);
  }
}
