import { Controller, Delete, Get, Param, Patch, Post, Query, Res } from '@nestjs/common';
import type { Response } from 'express';
import {
  Access,
  Caller,
  PageQuery,
  Returns,
  ReturnsNothing,
  ReturnsPage,
  type Actor,
  type Page,
} from '../../../platform';
import { presentUpload, UnfinishedUploadResponse, UploadResponse } from '../media.responses';
import { ResumableUploadsService } from './resumable-uploads.service';
import { TusEndpointService } from './tus-endpoint.service';

/** The tus protocol, for videos, with two reads of our own. */
@Controller('teacher/resumable-uploads')
export class TeacherResumableUploadsController {
  constructor(
    private readonly uploads: ResumableUploadsService,
    private readonly tus: TusEndpointService,
  ) {}

  @Get()
  @Access('staff')
  @ReturnsPage(UnfinishedUploadResponse)
  listUnfinishedUploads(@Caller() teacher: Actor, @Query() query: PageQuery): Promise<Page<UnfinishedUploadResponse>> {
    return this.uploads.list(teacher.id, query);
  }

  @Post()
  @Access('staff')
  @ReturnsNothing(201)
  startResumableUpload(@Caller() teacher: Actor, @Res() response: Response): Promise<void> {
    return this.tus.create(teacher.id, response);
  }

  /** GET gives the file that a whole upload became. HEAD, which Express also sends here, gives the offset. */
  @Get(':code')
  @Access('staff')
  @Returns(UploadResponse)
  async getResumedUpload(
    @Caller() teacher: Actor,
    @Param('code') code: string,
    @Res() response: Response,
  ): Promise<void> {
    if (response.req.method === 'HEAD') await this.tus.resume(teacher.id, code, response);
    else response.json(presentUpload(await this.uploads.finish(teacher.id, code)));
  }

  @Patch(':code')
  @Access('staff')
  @ReturnsNothing()
  sendUploadPiece(@Caller() teacher: Actor, @Param('code') code: string, @Res() response: Response): Promise<void> {
    return this.tus.resume(teacher.id, code, response);
  }

  @Delete(':code')
  @Access('staff')
  @ReturnsNothing()
  async cancelResumableUpload(@Caller() teacher: Actor, @Param('code') code: string): Promise<void> {
    await this.uploads.getOwned(teacher.id, code);
    await this.uploads.remove(code);
  }
}
