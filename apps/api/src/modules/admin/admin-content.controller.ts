import { Body, Controller, Get, Put, Query } from '@nestjs/common';
import { Access, Caller, IdParam, PageQuery, Returns, ReturnsPage, type Actor, type Page } from '../../platform';
import { ContentResponse, ContentService, presentContent, UpdateContentRequest } from '../content';

@Controller('admin/content')
export class AdminContentController {
  constructor(private readonly content: ContentService) {}

  @Get()
  @Access('admin')
  @ReturnsPage(ContentResponse)
  async listContent(@Query() query: PageQuery): Promise<Page<ContentResponse>> {
    return (await this.content.list(query)).map(presentContent);
  }

  @Put(':id')
  @Access('admin')
  @Returns(ContentResponse)
  async updateContent(
    @Caller() admin: Actor,
    @IdParam() id: number,
    @Body() body: UpdateContentRequest,
  ): Promise<ContentResponse> {
    return presentContent(await this.content.update(admin, id, body));
  }
}
