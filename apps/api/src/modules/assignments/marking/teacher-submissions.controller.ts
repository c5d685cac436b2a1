import { Body, Controller, Delete, Get, Put, Query } from '@nestjs/common';
import {
  Access,
  Caller,
  IdParam,
  Returns,
  ReturnsNothing,
  ReturnsPage,
  type Actor,
  type Page,
} from '../../../platform';
import { MarkingQueueQuery, MarkSubmissionRequest, SaveMarkingDraftRequest } from '../assignments.requests';
import { MarkingDraftsService } from './marking-drafts.service';
import { MarkingQueueService } from './marking-queue.service';
import { QueuedWorkResponse, StudentSubmissionResponse } from './marking.responses';
import { SubmissionMarkingService } from './submission-marking.service';

@Controller('teacher')
export class TeacherSubmissionsController {
  constructor(
    private readonly queue: MarkingQueueService,
    private readonly marking: SubmissionMarkingService,
    private readonly drafts: MarkingDraftsService,
  ) {}

  /** Submissions and quizzes' essays that wait for a mark, oldest first. */
  @Get('marking')
  @Access('staff')
  @ReturnsPage(QueuedWorkResponse)
  listWorkToMark(@Caller() member: Actor, @Query() query: MarkingQueueQuery): Promise<Page<QueuedWorkResponse>> {
    return this.queue.list(member, query);
  }

  @Get('submissions/:id')
  @Access('staff')
  @Returns(StudentSubmissionResponse)
  getStudentSubmission(@Caller() member: Actor, @IdParam() id: number): Promise<StudentSubmissionResponse> {
    return this.marking.read(member, id);
  }

  /** Sends the marking to the student, or changes one that was sent. */
  @Put('submissions/:id')
  @Access('staff')
  @Returns(StudentSubmissionResponse)
  markSubmission(
    @Caller() marker: Actor,
    @IdParam() id: number,
    @Body() body: MarkSubmissionRequest,
  ): Promise<StudentSubmissionResponse> {
    return this.marking.mark(marker, id, body);
  }

  /** Keeps the caller's marking without showing it to anyone. */
  @Put('submissions/:id/draft')
  @Access('staff')
  @ReturnsNothing()
  saveMarkingDraft(
    @Caller() marker: Actor,
    @IdParam() id: number,
    @Body() body: SaveMarkingDraftRequest,
  ): Promise<void> {
    return this.drafts.save(marker, id, body);
  }

  @Delete('submissions/:id/draft')
  @Access('staff')
  @ReturnsNothing()
  discardMarkingDraft(@Caller() marker: Actor, @IdParam() id: number): Promise<void> {
    return this.drafts.discard(marker, id);
  }
}
