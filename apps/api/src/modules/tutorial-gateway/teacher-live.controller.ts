import { Body, Controller, Delete, Get, Post, Put, Query } from '@nestjs/common';
import {
  Access,
  Caller,
  EditsService,
  IdParam,
  PageQuery,
  ReceivesUpload,
  Returns,
  ReturnsCreated,
  ReturnsNothing,
  ReturnsPage,
  Upload,
  type Actor,
  type Page,
  type ReceivedFile,
} from '../../platform';
import { AttendanceService } from './attendance.service';
import { AttendanceResponse, LiveOptionsResponse, LiveSessionResponse, presentAttendance } from './live.responses';
import {
  AddRecordingQuery,
  CreateLiveSessionRequest,
  HideRecordingPartRequest,
  LiveSessionListQuery,
  RecordingPieceQuery,
  UpdateLiveSessionRequest,
} from './live.requests';
import { LiveSessionsService } from './live-sessions.service';
import { RecordingLessonsService } from './recordings/recording-lessons.service';
import { RecordingResponse, TaughtRecordingResponse } from './recordings/recording.responses';
import { RecordingsService } from './recordings/recordings.service';
import { TimetableService } from './timetable.service';

const LARGEST_PIECE_MB = 25;

@Controller('teacher')
export class TeacherLiveController {
  constructor(
    private readonly sessions: LiveSessionsService,
    private readonly timetable: TimetableService,
    private readonly attendance: AttendanceService,
    private readonly recordings: RecordingsService,
    private readonly edits: EditsService,
    private readonly recordingLessons: RecordingLessonsService,
  ) {}

  @Get('live-sessions')
  @Access('staff')
  @ReturnsPage(LiveSessionResponse)
  listTaughtLiveSessions(
    @Caller() teacher: Actor,
    @Query() query: LiveSessionListQuery,
  ): Promise<Page<LiveSessionResponse>> {
    return this.timetable.listTaught(teacher, query);
  }

  @Get('live-sessions/options')
  @Access('staff')
  @Returns(LiveOptionsResponse)
  getLiveOptions(): Promise<LiveOptionsResponse> {
    return this.timetable.options();
  }

  @Post('live-sessions')
  @Access('staff')
  @ReturnsCreated(LiveSessionResponse)
  async createLiveSession(
    @Caller() teacher: Actor,
    @Body() body: CreateLiveSessionRequest,
  ): Promise<LiveSessionResponse> {
    return this.timetable.present(await this.sessions.create(teacher, body));
  }

  @Put('live-sessions/:id')
  @Access('staff')
  @Returns(LiveSessionResponse)
  updateLiveSession(
    @Caller() teacher: Actor,
    @IdParam() id: number,
    @Body() body: UpdateLiveSessionRequest,
  ): Promise<LiveSessionResponse> {
    return this.edits.save(body, {
      record: `live-session:${id}`,
      read: async () => this.timetable.present(await this.timetable.getTaught(teacher, id)),
      write: (changes) => this.sessions.update(teacher, id, changes),
    });
  }

  @Post('live-sessions/:id/cancel')
  @Access('staff')
  @Returns(LiveSessionResponse)
  async cancelLiveSession(@Caller() teacher: Actor, @IdParam() id: number): Promise<LiveSessionResponse> {
    return this.timetable.present(await this.sessions.cancel(teacher, id));
  }

  @Get('live-sessions/:id/attendance')
  @Access('staff')
  @ReturnsPage(AttendanceResponse)
  async listAttendance(
    @Caller() teacher: Actor,
    @IdParam() id: number,
    @Query() query: PageQuery,
  ): Promise<Page<AttendanceResponse>> {
    return (await this.attendance.list(teacher, id, query)).map(presentAttendance);
  }

  @Delete('live-sessions/:id/removals/:userId')
  @Access('staff')
  @ReturnsNothing()
  readmitStudent(@Caller() teacher: Actor, @IdParam() id: number, @IdParam('userId') userId: number): Promise<void> {
    return this.attendance.readmit(teacher, id, userId);
  }

  @Post('live-sessions/:id/recordings')
  @Access('staff')
  @ReturnsCreated(RecordingResponse)
  async startRecording(@Caller() teacher: Actor, @IdParam() id: number): Promise<RecordingResponse> {
    return { id: (await this.recordings.start(teacher, id)).id };
  }

  /** Sending a piece again changes nothing. */
  @Post('live-recordings/:id/pieces')
  @Access('staff')
  @ReceivesUpload({ fields: ['file'], maxMegabytes: LARGEST_PIECE_MB })
  @ReturnsNothing()
  addRecordingPiece(
    @Caller() teacher: Actor,
    @IdParam() id: number,
    @Query() { offset }: RecordingPieceQuery,
    @Upload() piece: ReceivedFile | null,
  ): Promise<void> {
    return this.recordings.append(teacher, id, offset, piece);
  }

  @Post('live-recordings/:id/close')
  @Access('staff')
  @ReturnsNothing()
  closeRecording(@Caller() teacher: Actor, @IdParam() id: number): Promise<void> {
    return this.recordings.close(teacher, id);
  }

  @Get('live-sessions/:id/recording')
  @Access('staff')
  @Returns(TaughtRecordingResponse)
  getTaughtRecording(@Caller() teacher: Actor, @IdParam() id: number): Promise<TaughtRecordingResponse> {
    return this.recordingLessons.describe(teacher, id);
  }

  /** One part becomes a lesson at once, and several once a job has joined them. Safe to repeat. */
  @Put('live-sessions/:id/recording/lesson')
  @Access('staff')
  @Returns(TaughtRecordingResponse)
  async addRecordingToCourse(
    @Caller() teacher: Actor,
    @IdParam() id: number,
    @Query() { isForEveryone }: AddRecordingQuery,
  ): Promise<TaughtRecordingResponse> {
    await this.recordingLessons.add(teacher, id, isForEveryone);
    return this.recordingLessons.describe(teacher, id);
  }

  @Put('live-recordings/:id')
  @Access('staff')
  @ReturnsNothing()
  setRecordingPartHidden(
    @Caller() teacher: Actor,
    @IdParam() id: number,
    @Body() { isHidden }: HideRecordingPartRequest,
  ): Promise<void> {
    return this.recordings.setHidden(teacher, id, isHidden);
  }

  @Delete('live-recordings/:id')
  @Access('staff')
  @ReturnsNothing()
  removeRecordingPart(@Caller() teacher: Actor, @IdParam() id: number): Promise<void> {
    return this.recordings.remove(teacher, id);
  }
}
