import { Controller, Get, Param, Res } from '@nestjs/common';
import type { Response } from 'express';
import { Access, Caller, replyWithFile, ReturnsFile, type Actor } from '../../platform';
import { FileUses } from './file-uses.service';
import { MediaService } from './media.service';

@Controller('files')
export class FilesController {
  constructor(
    private readonly media: MediaService,
    private readonly uses: FileUses,
  ) {}

  /** A public file, or one of the caller's own. Anyone else's looks missing. */
  @Get(':code')
  @Access('anyone')
  @ReturnsFile()
  async getFile(@Caller() caller: Actor | null, @Param('code') code: string, @Res() response: Response): Promise<void> {
    const file = await this.media.findByCode(code);
    const isPublic = file !== null && (await this.uses.isPublic(file));
    await replyWithFile(response, this.media.serve(isPublic || file?.ownerId === caller?.id ? file : null, isPublic));
  }
}
