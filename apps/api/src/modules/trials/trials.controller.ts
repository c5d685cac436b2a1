import { Body, Controller, Get, Post } from '@nestjs/common';
import { Access, Caller, ClockService, IdParam, Returns, ReturnsCreated, type Actor } from '../../platform';
import { OpenTrialDayRequest } from './trials.requests';
import { presentTrialStatus, TrialStatusResponse } from './trials.responses';
import { TrialsService } from './trials.service';

@Controller('courses/:id')
export class TrialsController {
  constructor(
    private readonly trials: TrialsService,
    private readonly clock: ClockService,
  ) {}

  @Get('trial-status')
  @Access('signed-in')
  @Returns(TrialStatusResponse)
  async getTrialStatus(@Caller() caller: Actor, @IdParam() courseId: number): Promise<TrialStatusResponse> {
    return presentTrialStatus(await this.trials.find(caller.id, courseId), this.clock.now());
  }

  @Post('start-trial')
  @Access('signed-in')
  @ReturnsCreated(TrialStatusResponse)
  async startTrial(@Caller() caller: Actor, @IdParam() courseId: number): Promise<TrialStatusResponse> {
    return presentTrialStatus(await this.trials.start(caller, courseId), this.clock.now());
  }

  @Post('trial-access-day')
  @Access('signed-in')
  @Returns(TrialStatusResponse)
  async openTrialDay(
    @Caller() caller: Actor,
    @IdParam() courseId: number,
    @Body() { day }: OpenTrialDayRequest,
  ): Promise<TrialStatusResponse> {
    return presentTrialStatus(await this.trials.openDay(caller, courseId, day), this.clock.now());
  }
}
