import { Body, Controller, Get, Post, Put, Query } from '@nestjs/common';
import {
  Access,
  Caller,
  IdParam,
  Returns,
  ReturnsNothing,
  ReturnsPage,
  SafeToRetry,
  type Actor,
  type Page,
} from '../../../platform';
import { AnsweredRequestResponse, ManagedRequestResponse, presentManagedRequest } from '../services.responses';
import { AnswerServiceRequest, AssignRequest, PostRequest, QuoteRequest, RequestListQuery } from '../services.requests';
import { RequestAssignmentsService } from './request-assignments.service';
import { QuotesService } from './quotes.service';
import { RequestDecisionsService } from './request-decisions.service';
import { RequestStepsService } from './request-steps.service';
import { ServiceRequestsService } from './service-requests.service';
import { SiteCalendarService } from '../../settings';

@Controller('admin/service-requests')
export class AdminRequestsController {
  constructor(
    private readonly requests: ServiceRequestsService,
    private readonly decisions: RequestDecisionsService,
    private readonly assignments: RequestAssignmentsService,
    private readonly steps: RequestStepsService,
    private readonly quotes: QuotesService,
    private readonly calendar: SiteCalendarService,
  ) {}

  @Get()
  @Access('admin')
  @ReturnsPage(ManagedRequestResponse)
  async listAllServiceRequests(@Query() query: RequestListQuery): Promise<Page<ManagedRequestResponse>> {
    const today = await this.calendar.today();
    return (await this.requests.list(query)).map((request) => presentManagedRequest(request, today));
  }

  /** Completing paid work pays its assignee, and cancelling it refunds the student. */
  @Put(':id')
  @Access('admin')
  @Returns(AnsweredRequestResponse)
  async answerServiceRequest(
    @Caller() admin: Actor,
    @IdParam() id: number,
    @Body() body: AnswerServiceRequest,
  ): Promise<AnsweredRequestResponse> {
    const isStudentNotified = await this.decisions.answer(admin, id, body);
    return { ...(await this.show(admin, id)), isStudentNotified };
  }

  @Post(':id/quote')
  @Access('admin')
  @Returns(ManagedRequestResponse)
  async quoteServiceRequest(
    @Caller() admin: Actor,
    @IdParam() id: number,
    @Body() body: QuoteRequest,
  ): Promise<ManagedRequestResponse> {
    await this.quotes.quote(admin, id, body);
    return this.show(admin, id);
  }

  /** Without a teacher, nobody is assigned. */
  @Put(':id/assignee')
  @Access('admin')
  @Returns(ManagedRequestResponse)
  async assignServiceRequest(
    @Caller() admin: Actor,
    @IdParam() id: number,
    @Body() { teacherId }: AssignRequest,
  ): Promise<ManagedRequestResponse> {
    await this.assignments.assign(admin, id, teacherId ?? null);
    return this.show(admin, id);
  }

  @Post(':id/notes')
  @Access('admin')
  @ReturnsNothing()
  @SafeToRetry()
  addRequestNote(@Caller() admin: Actor, @IdParam() id: number, @Body() body: PostRequest): Promise<void> {
    return this.steps.post(admin, id, 'note', body);
  }

  private async show(admin: Actor, id: number): Promise<ManagedRequestResponse> {
    return presentManagedRequest((await this.requests.reach(admin, id)).request, await this.calendar.today());
  }
}
