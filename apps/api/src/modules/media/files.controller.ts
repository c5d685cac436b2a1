import { Controller, Get, Param, Query, Res } from '@nestjs/common';
import type { Response } from 'express';
import {
  Access,
  Caller,
  replyWithFile,
  OpenDuringMaintenance,
  ReturnsFile,
  type Actor,
  type ServedFile,
} from '../../platform';
import { FilePartsService } from './file-parts.service';
import { FileUsesService } from './file-uses.service';
import { ImageVariantsService } from './images/image-variants.service';
import type { StoredFile } from './media.entities';
import { mediaErrors } from './media.errors';
import { FileQuery } from './media.requests';
import { ORIGINAL_PART } from './media.responses';
import { MediaService } from './media.service';
import { PicturesService } from './pictures/pictures.service';

type Openness = Pick<ServedFile, 'isPublic' | 'mayClose'>;

@Controller('files')
export class FilesController {
  constructor(
    private readonly media: MediaService,
    private readonly uses: FileUsesService,
    private readonly pictures: PicturesService,
    private readonly parts: FilePartsService,
    private readonly images: ImageVariantsService,
  ) {}

  /** A public file, one the caller owns or is lent, or a picture in a text that they may read. Any other looks missing. */
  @Get(':code')
  @Access('anyone')
  @OpenDuringMaintenance()
  @ReturnsFile()
  async getFile(
    @Caller() caller: Actor | null,
    @Param('code') code: string,
    @Query() { w: width }: FileQuery,
    @Res() response: Response,
  ): Promise<void> {
    const file = await this.media.findByCode(code);
    const openness = file && (await this.opennessOf(file, caller));
    if (!file || !openness) throw mediaErrors.FILE_NOT_FOUND();
    const isImage = file.kind === 'image';
    if (isImage) response.vary('Accept');
    const variant = isImage ? await this.images.serve(file, response.req.get('accept') ?? '', width) : null;
    await replyWithFile(response, { ...(variant ?? this.media.serve(file)), ...openness });
  }

  /** For whoever owns or is lent the file: a video's poster or ladder, or `original` to save the file under its own name. */
  @Get(':code/:part')
  @Access('signed-in')
  @ReturnsFile()
  async getFilePart(
    @Caller() caller: Actor,
    @Param('code') code: string,
    @Param('part') part: string,
    @Res() response: Response,
  ): Promise<void> {
    const file = await this.media.findByCode(code);
    if (!file || !(await this.uses.isAvailableTo(file, caller))) throw mediaErrors.FILE_NOT_FOUND();
    await replyWithFile(
      response,
      part === ORIGINAL_PART ? { ...this.media.serveOriginal(file), isDownload: true } : this.parts.serve(file, part),
    );
  }

  private async opennessOf(file: StoredFile, caller: Actor | null): Promise<Openness | null> {
    if (await this.uses.isPublic(file)) return { isPublic: true };
    const shown = await this.pictures.shownAs(file, caller);
    if (shown === 'public') return { isPublic: true, mayClose: true };
    return shown || (caller && (await this.uses.isAvailableTo(file, caller))) ? { isPublic: false } : null;
  }
}
