import { UPLOAD_LIMIT_MB } from '@mirqat/domain';
import { Controller, Post } from '@nestjs/common';
import {
  Access,
  Caller,
  ReceivesUpload,
  ReturnsCreated,
  Upload,
  type Actor,
  type RateLimit,
  type ReceivedFile,
} from '../../../platform';
import { presentUpload, UploadResponse } from '../media.responses';
import { PictureUploadsService } from './picture-uploads.service';

/** Enough for a teacher who pastes whole worksheets. A student has a lower limit too. */
const PICTURES: RateLimit = { name: 'pictures', attempts: 1000, perSeconds: 60 * 60 };

@Controller('pictures')
export class PicturesController {
  constructor(private readonly uploads: PictureUploadsService) {}

  /** A picture for a rich text. Only its uploader can open it until a saved text holds its address. */
  @Post()
  @Access('signed-in')
  @ReceivesUpload({ fields: ['file'], maxMegabytes: UPLOAD_LIMIT_MB.image, rate: PICTURES })
  @ReturnsCreated(UploadResponse)
  async uploadPicture(@Caller() writer: Actor, @Upload() file: ReceivedFile | null): Promise<UploadResponse> {
    return presentUpload(await this.uploads.store(writer, file));
  }
}
