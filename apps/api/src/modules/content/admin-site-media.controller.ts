import { UPLOAD_LIMIT_MB } from '@mirqat/domain';
import { Controller, Delete, Get, Post, Query } from '@nestjs/common';
import {
  Access,
  Caller,
  IdParam,
  ReceivesUpload,
  ReturnsCreated,
  ReturnsNothing,
  ReturnsPage,
  SearchQuery,
  Upload,
  type Actor,
  type Page,
  type ReceivedFile,
} from '../../platform';
import { presentSiteMedia, SiteMediaResponse } from './content.responses';
import { SiteMediaService } from './site-media.service';

@Controller('admin/media')
export class AdminSiteMediaController {
  constructor(private readonly media: SiteMediaService) {}

  @Get()
  @Access('admin')
  @ReturnsPage(SiteMediaResponse)
  async listSiteMedia(@Query() query: SearchQuery): Promise<Page<SiteMediaResponse>> {
    return (await this.media.list(query)).map(presentSiteMedia);
  }

  @Post()
  @Access('admin')
  @ReceivesUpload({ fields: ['file'], maxMegabytes: UPLOAD_LIMIT_MB.image })
  @ReturnsCreated(SiteMediaResponse)
  async uploadSiteMedia(@Caller() admin: Actor, @Upload() file: ReceivedFile | null): Promise<SiteMediaResponse> {
    return presentSiteMedia(await this.media.add(admin, file));
  }

  @Delete(':id')
  @Access('admin')
  @ReturnsNothing()
  deleteSiteMedia(@Caller() admin: Actor, @IdParam() id: number): Promise<void> {
    return this.media.delete(admin, id);
  }
}
