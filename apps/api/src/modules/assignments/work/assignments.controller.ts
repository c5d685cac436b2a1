import { UPLOAD_LIMIT_MB } from '@mirqat/domain';
import { Body, Controller, Delete, Get, Param, Post, Put, Query, Res } from '@nestjs/common';
import type { Response } from 'express';
import {
  Access,
  Caller,
  IdParam,
  PageQuery,
  ReceivesUpload,
  replyWithFile,
  Returns,
  ReturnsCreated,
  ReturnsFile,
  ReturnsPage,
  Upload,
  type Actor,
  type Page,
  type RateLimit,
  type ReceivedFile,
} from '../../../platform';
import { MediaService } from '../../media';
import { StudentUploadCapService } from '../../settings';
import { HandInDraftRequest, HandInRequest, SaveDraftRequest } from '../assignments.requests';
import { AssignmentResponse, DraftResponse, HandedInResponse, SubmissionResponse } from '../assignments.responses';
import { AssignmentsService } from '../assignments.service';
import { DraftsService } from './drafts.service';
import { HandInsService } from './hand-ins.service';
import { StudentWorkService } from './student-work.service';
import { SubmissionsService } from './submissions.service';

const UPLOADS: RateLimit = { name: 'assignment-uploads', attempts: 120, perSeconds: 60 * 60 };
const WORK_FILE = { maxMegabytes: UPLOAD_LIMIT_MB.attachment, cappedBy: StudentUploadCapService, rate: UPLOADS };

@Controller()
export class AssignmentsController {
  constructor(
    private readonly assignments: AssignmentsService,
    private readonly work: StudentWorkService,
    private readonly drafts: DraftsService,
    private readonly handIns: HandInsService,
    private readonly submissions: SubmissionsService,
    private readonly media: MediaService,
  ) {}

  /** Each assignment that the caller has handed in, with the latest submission. */
  @Get('user/assignments')
  @Access('signed-in')
  @ReturnsPage(HandedInResponse)
  listMyAssignments(@Caller() student: Actor, @Query() query: PageQuery): Promise<Page<HandedInResponse>> {
    return this.submissions.listOwn(student.id, query);
  }

  /** With the caller's own draft, submissions and marks. */
  @Get('assignments/:id')
  @Access('signed-in')
  @Returns(AssignmentResponse)
  getAssignment(@Caller() caller: Actor, @IdParam() id: number): Promise<AssignmentResponse> {
    return this.work.read(caller, id);
  }

  @Get('assignments/:id/files/:code')
  @Access('signed-in')
  @ReturnsFile()
  async getAssignmentFile(
    @Caller() caller: Actor,
    @IdParam() id: number,
    @Param('code') code: string,
    @Res() response: Response,
  ): Promise<void> {
    await replyWithFile(response, this.media.serve(await this.assignments.findAttachment(caller, id, code)));
  }

  @Put('assignments/:id/draft')
  @Access('signed-in')
  @Returns(DraftResponse)
  saveAssignmentDraft(
    @Caller() student: Actor,
    @IdParam() id: number,
    @Body() body: SaveDraftRequest,
  ): Promise<DraftResponse> {
    return this.drafts.saveText(student, id, body);
  }

  @Delete('assignments/:id/draft')
  @Access('signed-in')
  @Returns(DraftResponse)
  discardAssignmentDraft(@Caller() student: Actor, @IdParam() id: number): Promise<DraftResponse> {
    return this.drafts.discard(student, id);
  }

  /** Fills an empty draft with the last submission's text and files. */
  @Post('assignments/:id/draft/from-last')
  @Access('signed-in')
  @Returns(DraftResponse)
  draftFromLastSubmission(@Caller() student: Actor, @IdParam() id: number): Promise<DraftResponse> {
    return this.drafts.startFromLast(student, id);
  }

  @Post('assignments/:id/draft/files')
  @Access('signed-in')
  @ReceivesUpload({ fields: ['file'], ...WORK_FILE })
  @ReturnsCreated(DraftResponse)
  addDraftFile(
    @Caller() student: Actor,
    @IdParam() id: number,
    @Upload() file: ReceivedFile | null,
  ): Promise<DraftResponse> {
    return this.drafts.addFile(student, id, file);
  }

  @Delete('assignments/:id/draft/files/:code')
  @Access('signed-in')
  @Returns(DraftResponse)
  removeDraftFile(
    @Caller() student: Actor,
    @IdParam() id: number,
    @Param('code') code: string,
  ): Promise<DraftResponse> {
    return this.drafts.removeFile(student, id, code);
  }

  @Post('assignments/:id/draft/hand-in')
  @Access('signed-in')
  @ReturnsCreated(SubmissionResponse)
  async handInDraft(
    @Caller() student: Actor,
    @IdParam() id: number,
    @Body() body: HandInDraftRequest,
  ): Promise<SubmissionResponse> {
    return this.submissions.read(await this.handIns.handInDraft(student, id, body));
  }

  /** Hands in a text, a file or both, with no draft. It replaces a submission that still waits for its mark. */
  @Post('assignments/:id/submissions')
  @Access('signed-in')
  @ReceivesUpload({ fields: ['file'], ...WORK_FILE, body: HandInRequest })
  @ReturnsCreated(SubmissionResponse)
  async handInWork(
    @Caller() student: Actor,
    @IdParam() id: number,
    @Body() { text = '' }: HandInRequest,
    @Upload() file: ReceivedFile | null,
  ): Promise<SubmissionResponse> {
    return this.submissions.read(await this.handIns.handIn(student, id, text, file));
  }

  /** The work or the spoken feedback, for the student and the course's staff. */
  @Get('submissions/:id/files/:code')
  @Access('signed-in')
  @ReturnsFile()
  async getSubmissionFile(
    @Caller() caller: Actor,
    @IdParam() id: number,
    @Param('code') code: string,
    @Res() response: Response,
  ): Promise<void> {
    await replyWithFile(response, this.media.serve(await this.submissions.findFile(caller, id, code)));
  }
}
