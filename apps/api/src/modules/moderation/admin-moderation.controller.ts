import { Body, Controller, Get, Put, Query } from '@nestjs/common';
import { Access, Caller, IdParam, Returns, ReturnsPage, type Actor, type Page } from '../../platform';
import { ContentReportListQuery, ResolveReportRequest } from './moderation.requests';
import { ContentReportResponse, presentContentReport } from './moderation.responses';
import { ModerationService } from './moderation.service';

@Controller('admin/content-reports')
export class AdminModerationController {
  constructor(private readonly moderation: ModerationService) {}

  @Get()
  @Access('admin')
  @ReturnsPage(ContentReportResponse)
  async listContentReports(@Query() query: ContentReportListQuery): Promise<Page<ContentReportResponse>> {
    return (await this.moderation.list(query)).map(presentContentReport);
  }

  @Put(':id')
  @Access('admin')
  @Returns(ContentReportResponse)
  async resolveContentReport(
    @Caller() admin: Actor,
    @IdParam() id: number,
    @Body() body: ResolveReportRequest,
  ): Promise<ContentReportResponse> {
    return presentContentReport(await this.moderation.resolve(admin, id, body.outcome));
  }
}
