import { Controller, Get, Param } from '@nestjs/common';
import { Access, Returns } from '../../platform';
import { ContentResponse, presentContent } from './content.responses';
import { ContentService } from './content.service';

@Controller('pages')
export class PagesController {
  constructor(private readonly content: ContentService) {}

  @Get(':slug')
  @Access('anyone')
  @Returns(ContentResponse)
  async getPage(@Param('slug') slug: string): Promise<ContentResponse> {
    return presentContent(await this.content.getPublished(slug));
  }
}
