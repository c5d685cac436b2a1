import type { Language } from '@mirqat/domain';
import { Body, Controller, Get, Param, Post, Res } from '@nestjs/common';
import type { Response } from 'express';
import {
  Access,
  Caller,
  CallerLanguage,
  ClockService,
  IdParam,
  replyWithFile,
  Returns,
  ReturnsFile,
  ReturnsNothing,
  SafeToRetry,
  type Actor,
} from '../../../platform';
import { MediaService } from '../../media';
import { presentPrice, presentPurchase, PriceResponse, PurchaseResponse } from '../../payments';
import { RequestCompletionsService } from './request-completions.service';
import { QuotesService } from './quotes.service';
import { RequestFilesService } from './request-files.service';
import { RequestStepsService } from './request-steps.service';
import { ServiceRequestsService } from './service-requests.service';
import { DeclineQuoteRequest, PayQuoteRequest, PostRequest, RateRequest, RemarkRequest } from '../services.requests';
import { RequestFileResponse } from '../services.responses';
import { RequestTimelineService } from './request-timeline.service';

/** One request. Its student, its assignee and admins reach it, and each service says which of them may take a step. */
@Controller('services/requests/:id')
export class RequestController {
  constructor(
    private readonly requests: ServiceRequestsService,
    private readonly files: RequestFilesService,
    private readonly timeline: RequestTimelineService,
    private readonly steps: RequestStepsService,
    private readonly completions: RequestCompletionsService,
    private readonly quotes: QuotesService,
    private readonly media: MediaService,
    private readonly clock: ClockService,
  ) {}

  @Get()
  @Access('signed-in')
  @Returns(RequestFileResponse)
  getServiceRequest(
    @Caller() caller: Actor,
    @IdParam() id: number,
    @CallerLanguage() language: Language,
  ): Promise<RequestFileResponse> {
    return this.files.of(caller, id, language);
  }

  @Get('events/:eventId/files/:code')
  @Access('signed-in')
  @ReturnsFile()
  async getRequestFile(
    @Caller() caller: Actor,
    @IdParam() id: number,
    @IdParam('eventId') eventId: number,
    @Param('code') code: string,
    @Res() response: Response,
  ): Promise<void> {
    const file = await this.timeline.getFile(await this.requests.reach(caller, id), eventId, code);
    await replyWithFile(response, { ...this.media.serveOriginal(file), isDownload: true });
  }

  @Post('messages')
  @Access('signed-in')
  @ReturnsNothing()
  @SafeToRetry()
  postRequestMessage(@Caller() caller: Actor, @IdParam() id: number, @Body() body: PostRequest): Promise<void> {
    return this.steps.post(caller, id, 'message', body);
  }

  /** For the assignee or an admin. */
  @Post('deliveries')
  @Access('signed-in')
  @ReturnsNothing()
  @SafeToRetry()
  deliverRequest(@Caller() caller: Actor, @IdParam() id: number, @Body() body: PostRequest): Promise<void> {
    return this.steps.deliver(caller, id, body);
  }

  /** Completes the request, and ends the student's right to a revision. */
  @Post('accept')
  @Access('signed-in')
  @ReturnsNothing()
  acceptWork(@Caller() student: Actor, @IdParam() id: number): Promise<void> {
    return this.completions.accept(student, id);
  }

  /** After a delivery, and until `revisableUntil` on a completed request, which it reopens. */
  @Post('revision')
  @Access('signed-in')
  @ReturnsNothing()
  @SafeToRetry()
  askForRevision(@Caller() student: Actor, @IdParam() id: number, @Body() body: PostRequest): Promise<void> {
    return this.steps.askForRevision(student, id, body);
  }

  @Post('cancel')
  @Access('signed-in')
  @ReturnsNothing()
  cancelServiceRequest(
    @Caller() student: Actor,
    @IdParam() id: number,
    @Body() { body }: RemarkRequest,
  ): Promise<void> {
    return this.steps.cancel(student, id, body);
  }

  @Post('rating')
  @Access('signed-in')
  @ReturnsNothing()
  rateServiceRequest(@Caller() student: Actor, @IdParam() id: number, @Body() body: RateRequest): Promise<void> {
    return this.steps.rate(student, id, body);
  }

  @Post('decline')
  @Access('signed-in')
  @ReturnsNothing()
  declineQuote(@Caller() student: Actor, @IdParam() id: number, @Body() body: DeclineQuoteRequest): Promise<void> {
    return this.quotes.decline(student, id, body);
  }

  @Get('price')
  @Access('signed-in')
  @Returns(PriceResponse)
  async priceQuote(@Caller() student: Actor, @IdParam() id: number): Promise<PriceResponse> {
    return presentPrice(await this.quotes.priceOf(student, id));
  }

  /** As buying a course. Paying accepts the quote. */
  @Post('pay')
  @Access('signed-in')
  @Returns(PurchaseResponse)
  async payQuote(
    @Caller() student: Actor,
    @IdParam() id: number,
    @Body() body: PayQuoteRequest,
    @CallerLanguage() language: Language,
  ): Promise<PurchaseResponse> {
    return presentPurchase(await this.quotes.pay(student, id, body), language, this.clock.now());
  }
}
