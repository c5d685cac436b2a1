import { Body, Controller, Post } from '@nestjs/common';
import { Access, Caller, ReturnsCreated, type Actor } from '../../platform';
import { ReportContentRequest } from './moderation.requests';
import { ContentReportResponse, presentContentReport } from './moderation.responses';
import { ModerationService } from './moderation.service';

@Controller('content-reports')
export class ModerationController {
  constructor(private readonly moderation: ModerationService) {}

  @Post()
  @Access('signed-in')
  @ReturnsCreated(ContentReportResponse)
  async reportContent(@Caller() reporter: Actor, @Body() body: ReportContentRequest): Promise<ContentReportResponse> {
    return presentContentReport(await this.moderation.report(reporter, body));
  }
}
