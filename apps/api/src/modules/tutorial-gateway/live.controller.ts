import { roomPath } from '@mirqat/domain';
import { Controller, Get, Param, Query, Res } from '@nestjs/common';
import type { Response } from 'express';
import {
  Access,
  Caller,
  ClockService,
  Config,
  IdParam,
  PageQuery,
  replyWithFile,
  Returns,
  ReturnsFile,
  ReturnsPage,
  type Actor,
  type Page,
} from '../../platform';
import { calendarFile } from './calendar-file';
import { LiveSessionResponse, TutorialResponse } from './live.responses';
import { RecordingPlaybackService } from './recordings/recording-playback.service';
import { PlaybackResponse } from './recordings/recording.responses';
import { TimetableService } from './timetable.service';

@Controller()
export class LiveController {
  constructor(
    private readonly config: Config,
    private readonly timetable: TimetableService,
    private readonly playback: RecordingPlaybackService,
    private readonly clock: ClockService,
  ) {}

  @Get('courses/:id/live-sessions')
  @Access('signed-in')
  @ReturnsPage(LiveSessionResponse)
  listCourseLiveSessions(
    @Caller() caller: Actor,
    @IdParam() id: number,
    @Query() query: PageQuery,
  ): Promise<Page<LiveSessionResponse>> {
    return this.timetable.listOfCourse(caller, id, query);
  }

  @Get('student/live-sessions')
  @Access('signed-in')
  @ReturnsPage(LiveSessionResponse)
  listUpcomingLiveSessions(@Caller() caller: Actor, @Query() query: PageQuery): Promise<Page<LiveSessionResponse>> {
    return this.timetable.listUpcoming(caller, query);
  }

  @Get('tutorials/:id')
  @Access('signed-in')
  @Returns(TutorialResponse)
  async getTutorial(@Caller() caller: Actor, @IdParam() id: number): Promise<TutorialResponse> {
    return this.timetable.presentTo(caller, await this.timetable.getAccessible(caller, id));
  }

  @Get('tutorials/:id/calendar')
  @Access('signed-in')
  @ReturnsFile()
  async downloadCalendarFile(@Caller() caller: Actor, @IdParam() id: number, @Res() response: Response): Promise<void> {
    const session = await this.timetable.getAccessible(caller, id);
    const file = calendarFile(session, this.config.site.urls.storefront + roomPath(id), this.clock.now());
    response.attachment(`live-${id}.ics`).send(file);
  }

  @Get('tutorials/:id/recording')
  @Access('signed-in')
  @Returns(PlaybackResponse)
  getPlayback(@Caller() caller: Actor, @IdParam() id: number): Promise<PlaybackResponse> {
    return this.playback.describe(caller, id);
  }

  /** The recording's poster, a playlist or a part's segments. */
  @Get('tutorials/:id/recording/:name')
  @Access('signed-in')
  @ReturnsFile()
  async getPlaybackFile(
    @Caller() caller: Actor,
    @IdParam() id: number,
    @Param('name') name: string,
    @Res() response: Response,
  ): Promise<void> {
    await replyWithFile(response, await this.playback.serve(caller, id, name));
  }
}
