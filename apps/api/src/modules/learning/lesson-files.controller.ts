import { Controller, Get, Param, Res } from '@nestjs/common';
import type { Response } from 'express';
import { Access, Caller, IdParam, replyWithFile, ReturnsFile, type Actor } from '../../platform';
import { AccessService } from '../access';
import { LessonMediaService } from '../courses';
import { FilePartsService, MediaService } from '../media';

/** Open to anyone only because of free previews; `access` decides every request, each segment's included. */
@Controller('lessons/:id/files/:code')
export class LessonFilesController {
  constructor(
    private readonly access: AccessService,
    private readonly lessonMedia: LessonMediaService,
    private readonly media: MediaService,
    private readonly parts: FilePartsService,
  ) {}

  /** A material, a caption or the lesson's PDF. */
  @Get()
  @Access('anyone')
  @ReturnsFile()
  async getLessonFile(
    @Caller() caller: Actor | null,
    @IdParam() id: number,
    @Param('code') code: string,
    @Res() response: Response,
  ): Promise<void> {
    const file = await this.lessonMedia.findFile(await this.access.requireLesson(caller, id), code);
    await replyWithFile(response, { ...this.media.serve(file), isDownload: true });
  }

  /** The video's poster, a playlist or a rung's segments. */
  @Get(':part')
  @Access('anyone')
  @ReturnsFile()
  async getLessonVideoPart(
    @Caller() caller: Actor | null,
    @IdParam() id: number,
    @Param('code') code: string,
    @Param('part') part: string,
    @Res() response: Response,
  ): Promise<void> {
    const { videoFile } = await this.access.requireLesson(caller, id);
    await replyWithFile(response, this.parts.serve(videoFile?.code === code ? videoFile : null, part));
  }
}
