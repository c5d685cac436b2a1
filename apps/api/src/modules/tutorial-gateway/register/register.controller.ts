import { Body, Controller, Get, Put, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Access, Caller, IdParam, Returns, ReturnsNothing, SearchQuery, type Actor } from '../../../platform';
import { MarkAttendanceRequest } from './register.requests';
import { RegisterResponse } from './register.responses';
import { RegisterService } from './register.service';

@ApiTags('TeacherLive')
@Controller('teacher/live-sessions/:id/register')
export class RegisterController {
  constructor(private readonly register: RegisterService) {}

  /** Everyone who was expected, by name. */
  @Get()
  @Access('staff')
  @Returns(RegisterResponse)
  getRegister(@Caller() member: Actor, @IdParam() id: number, @Query() query: SearchQuery): Promise<RegisterResponse> {
    return this.register.read(member, id, query);
  }

  @Put()
  @Access('staff')
  @ReturnsNothing()
  markWholeClass(@Caller() member: Actor, @IdParam() id: number, @Body() body: MarkAttendanceRequest): Promise<void> {
    return this.register.markAll(member, id, body.isPresent);
  }

  @Put(':userId')
  @Access('staff')
  @ReturnsNothing()
  markAttendance(
    @Caller() member: Actor,
    @IdParam() id: number,
    @IdParam('userId') userId: number,
    @Body() body: MarkAttendanceRequest,
  ): Promise<void> {
    return this.register.mark(member, id, userId, body.isPresent);
  }
}
