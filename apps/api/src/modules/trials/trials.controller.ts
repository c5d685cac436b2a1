import { Body, Controller, Get, Post } from '@nestjs/common';
import { Access, Caller, Clock, IdParam, Returns, ReturnsCreated, type Actor } from '../../platform';
import { LessonsService } from '../courses';
import { OpenTrialDayRequest } from './trials.requests';
import { presentTrialLessons, presentTrialStatus, TrialLessonResponse, TrialStatusResponse } from './trials.responses';
import { TrialsService } from './trials.service';

@Controller('courses/:id')
export class TrialsController {
  constructor(
    private readonly trials: TrialsService,
    private readonly lessons: LessonsService,
    private readonly clock: Clock,
  ) {}

  @Get('trial-status')
  @Access('signed-in')
  @Returns(TrialStatusResponse)
  async getTrialStatus(@Caller() caller: Actor, @IdParam() courseId: number): Promise<TrialStatusResponse> {
    return presentTrialStatus(await this.trials.find(caller.id, courseId), this.clock.now());
  }

  /** Empty unless the trial is active. */
  @Get('trial-lessons')
  @Access('signed-in')
  @Returns([TrialLessonResponse])
  async listTrialLessons(@Caller() caller: Actor, @IdParam() courseId: number): Promise<TrialLessonResponse[]> {
    const trial = await this.trials.find(caller.id, courseId);
    return trial && this.trials.isActive(trial)
      ? presentTrialLessons(trial, await this.lessons.findPublished(trial.lessonIds))
      : [];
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
