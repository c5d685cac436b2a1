import { Body, Controller, Get, Put, Query } from '@nestjs/common';
import { Access, Caller, IdParam, Returns, ReturnsPage, type Actor, type Page } from '../../platform';
import { ContentReportListQuery, ResolveReportRequest } from './moderation.requests';
import { ContentReportResponse, ListedContentReportResponse, presentContentReport } from './moderation.responses';
import { ModerationService } from './moderation.service';
import { ReportedContentService } from './reported-content.service';

@Controller('admin/content-reports')
export class AdminModerationController {
  constructor(
    private readonly moderation: ModerationService,
    private readonly content: ReportedContentService,
  ) {}

  @Get()
  @Access('admin')
  @ReturnsPage(ListedContentReportResponse)
  async listContentReports(@Query() query: ContentReportListQuery): Promise<Page<ListedContentReportResponse>> {
    const reports = await this.moderation.list(query);
    const pictures = await this.content.picturesOf(reports.items);
    return reports.map((report) => ({ ...presentContentReport(report), pictureUrls: pictures.get(report.id) ?? [] }));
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
