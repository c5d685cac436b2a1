import { Body, Controller, Delete, Get, Post, Put, Query } from '@nestjs/common';
import {
  Access,
  Caller,
  EditsService,
  IdParam,
  Returns,
  ReturnsCreated,
  ReturnsNothing,
  ReturnsPage,
  type Actor,
  type Page,
} from '../../platform';
import { ContentQuery, CreateContentRequest, UpdateContentRequest } from './content.requests';
import { ContentResponse, presentContent } from './content.responses';
import { ContentService } from './content.service';

@Controller('admin/content')
export class AdminContentController {
  constructor(
    private readonly content: ContentService,
    private readonly edits: EditsService,
  ) {}

  @Get()
  @Access('admin')
  @ReturnsPage(ContentResponse)
  async listContent(@Query() query: ContentQuery): Promise<Page<ContentResponse>> {
    return (await this.content.list(query)).map(presentContent);
  }

  @Post()
  @Access('admin')
  @ReturnsCreated(ContentResponse)
  async createContent(@Caller() admin: Actor, @Body() body: CreateContentRequest): Promise<ContentResponse> {
    return presentContent(await this.content.create(admin, body));
  }

  @Put(':id')
  @Access('admin')
  @Returns(ContentResponse)
  updateContent(
    @Caller() admin: Actor,
    @IdParam() id: number,
    @Body() body: UpdateContentRequest,
  ): Promise<ContentResponse> {
    return this.edits.save(body, {
      record: `content:${id}`,
      read: async () => presentContent(await this.content.get(id)),
      write: (changes) => this.content.update(admin, id, changes),
    });
  }

  @Delete(':id')
  @Access('admin')
  @ReturnsNothing()
  deleteContent(@Caller() admin: Actor, @IdParam() id: number): Promise<void> {
    return this.content.delete(admin, id);
  }
}
