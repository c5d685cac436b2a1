import { studyGoalFields } from '@mirqat/domain';
import { Body, Controller, Get, Put } from '@nestjs/common';
import { Access, Caller, Input, Returns, type Actor } from '../../platform';
import { StudentStats, StudentStatsResponse } from './student-stats.service';

class SetStudyGoalsRequest {
  @Input(studyGoalFields.courses, 'clearable') courses?: number | null;
  @Input(studyGoalFields.hours, 'clearable') hours?: number | null;
}

@Controller('user')
export class StudentStatsController {
  constructor(private readonly stats: StudentStats) {}

  @Get('stats')
  @Access('signed-in')
  @Returns(StudentStatsResponse)
  getMyStats(@Caller() caller: Actor): Promise<StudentStatsResponse> {
    return this.stats.of(caller.id);
  }

  @Put('goals')
  @Access('signed-in')
  @Returns(StudentStatsResponse)
  async setMyGoals(@Caller() caller: Actor, @Body() body: SetStudyGoalsRequest): Promise<StudentStatsResponse> {
    await this.stats.setGoals(caller.id, body);
    return this.stats.of(caller.id);
  }
}
