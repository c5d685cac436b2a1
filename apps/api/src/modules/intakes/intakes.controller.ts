import { Body, Controller, Delete, Get, Post } from '@nestjs/common';
import { Access, Caller, IdParam, Returns, ReturnsNothing, type Actor } from '../../platform';
import { AccessService, IntakeMembersService } from '../access';
import { JoinWaitingListRequest } from './intakes.requests';
import { CourseIntakesResponse, presentCourseIntakes } from './intakes.responses';
import { SeatsService } from './seats/seats.service';
import { WaitingListService } from './waiting/waiting-list.service';

@Controller('courses/:id')
export class IntakesController {
  constructor(
    private readonly access: AccessService,
    private readonly members: IntakeMembersService,
    private readonly seats: SeatsService,
    private readonly waiting: WaitingListService,
  ) {}

  @Get('intakes')
  @Access('anyone')
  @Returns(CourseIntakesResponse)
  async getCourseIntakes(@Caller() caller: Actor | null, @IdParam() id: number): Promise<CourseIntakesResponse> {
    const course = await this.access.requireCoursePage(caller, id);
    const ownIntakeId = caller && (await this.members.intakeIdOf(caller.id, id));
    return presentCourseIntakes(await this.seats.seatingOf(course), caller?.id, ownIntakeId);
  }

  @Post('waiting-list')
  @Access('signed-in')
  @ReturnsNothing()
  joinWaitingList(@Caller() caller: Actor, @IdParam() id: number, @Body() body: JoinWaitingListRequest): Promise<void> {
    return this.waiting.join(caller, id, body.intakeId ?? null);
  }

  @Delete('waiting-list')
  @Access('signed-in')
  @ReturnsNothing()
  leaveWaitingList(@Caller() caller: Actor, @IdParam() id: number): Promise<void> {
    return this.waiting.leave(caller.id, id);
  }
}
