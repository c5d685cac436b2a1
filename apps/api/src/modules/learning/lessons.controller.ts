import { Body, Controller, Get, Post, Put, Res } from '@nestjs/common';
import type { Response } from 'express';
import { Access, Caller, IdParam, replyWithFile, Returns, ReturnsFile, type Actor } from '../../platform';
import { AccessService } from '../access';
import { MediaService } from '../media';
import { PlaybackReportRequest } from './learning.requests';
import { LessonResponse, presentLesson, ProgressResponse } from './learning.responses';
import { ProgressService } from './progress.service';

/** Reads are open to anyone only because of free previews; `access` decides each one. */
@Controller('lessons/:id')
export class LessonsController {
  constructor(
    private readonly access: AccessService,
    private readonly progress: ProgressService,
    private readonly media: MediaService,
  ) {}

  @Get()
  @Access('anyone')
  @Returns(LessonResponse)
  async getLesson(@Caller() caller: Actor | null, @IdParam() id: number): Promise<LessonResponse> {
    const lesson = await this.access.requireLesson(caller, id);
    return presentLesson(lesson, caller ? (await this.progress.of(caller.id, [lesson])).get(id) : undefined);
  }

  @Get('video')
  @Access('anyone')
  @ReturnsFile()
  async getLessonVideo(
    @Caller() caller: Actor | null,
    @IdParam() id: number,
    @Res() response: Response,
  ): Promise<void> {
    const { videoFile } = await this.access.requireLesson(caller, id);
    await replyWithFile(response, this.media.serve(videoFile));
  }

  @Post('complete')
  @Access('signed-in')
  @Returns(ProgressResponse)
  completeLesson(@Caller() caller: Actor, @IdParam() id: number): Promise<ProgressResponse> {
    return this.progress.complete(caller, id);
  }

  @Put('progress')
  @Access('signed-in')
  @Returns(ProgressResponse)
  reportPlayback(
    @Caller() caller: Actor,
    @IdParam() id: number,
    @Body() report: PlaybackReportRequest,
  ): Promise<ProgressResponse> {
    return this.progress.reportPlayback(caller, id, report);
  }
}
