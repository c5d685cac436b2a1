import { Body, Controller, Get, Put } from '@nestjs/common';
import { Access, Caller, EditsService, Returns, type Actor } from '../../../platform';
import { SetStudyGoalsRequest } from './student-stats.requests';
import { StudentStatsResponse } from './student-stats.responses';
import { StudentStatsService } from './student-stats.service';

@Controller('user')
export class StudentStatsController {
  constructor(
    private readonly stats: StudentStatsService,
    private readonly edits: EditsService,
  ) {}

  @Get('stats')
  @Access('signed-in')
  @Returns(StudentStatsResponse)
  getMyStats(@Caller() caller: Actor): Promise<StudentStatsResponse> {
    return this.stats.of(caller.id);
  }

  @Put('goals')
  @Access('signed-in')
  @Returns(StudentStatsResponse)
  setMyGoals(@Caller() caller: Actor, @Body() body: SetStudyGoalsRequest): Promise<StudentStatsResponse> {
    return this.edits.save(body, {
      record: `study-goals:${caller.id}`,
      read: () => this.stats.of(caller.id),
      write: (goals) => this.stats.setGoals(caller.id, goals),
    });
  }
}
