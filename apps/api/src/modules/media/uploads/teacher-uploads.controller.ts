import { LESSON_PDF_MB, UPLOAD_LIMIT_MB } from '@mirqat/domain';
import { Controller, Get, Post } from '@nestjs/common';
import {
  Access,
  Caller,
  IdParam,
  ReceivesUpload,
  Returns,
  ReturnsCreated,
  Upload,
  type Actor,
  type ReceivedFile,
} from '../../../platform';
import { FileUsesService } from '../file-uses.service';
import { presentUpload, StorageResponse, UploadResponse } from '../media.responses';
import { MediaService } from '../media.service';
import { VideoConversionsService } from '../video/video-conversions.service';
import { StorageQuotaService } from './storage-quota.service';

@Controller('teacher')
export class TeacherUploadsController {
  constructor(
    private readonly media: MediaService,
    private readonly uses: FileUsesService,
    private readonly quota: StorageQuotaService,
    private readonly conversions: VideoConversionsService,
  ) {}

  @Get('uploads/:id')
  @Access('staff')
  @Returns(UploadResponse)
  async getUpload(@Caller() teacher: Actor, @IdParam() id: number): Promise<UploadResponse> {
    return presentUpload(await this.uses.getAvailable(teacher, id));
  }

  /** Converts a video again from its original, whether it failed or came out wrong. */
  @Post('uploads/:id/convert')
  @Access('staff')
  @Returns(UploadResponse)
  async convertUpload(@Caller() teacher: Actor, @IdParam() id: number): Promise<UploadResponse> {
    await this.conversions.convertAgain(await this.uses.getAvailable(teacher, id));
    return this.getUpload(teacher, id);
  }

  @Get('storage')
  @Access('staff')
  @Returns(StorageResponse)
  async getStorage(@Caller() teacher: Actor): Promise<StorageResponse> {
    return { ...(await this.quota.of(teacher.id)), convertsVideo: await this.conversions.isAvailable() };
  }

  @Post('upload/video')
  @Access('staff')
  @ReceivesUpload({ fields: ['file', 'video'], maxMegabytes: UPLOAD_LIMIT_MB.video })
  @ReturnsCreated(UploadResponse)
  async uploadVideo(@Caller() teacher: Actor, @Upload() file: ReceivedFile | null): Promise<UploadResponse> {
    return presentUpload(await this.media.store(teacher.id, 'video', file));
  }

  /** A second spelling of `upload/video`. */
  @Post('upload-video')
  @Access('staff')
  @ReceivesUpload({ fields: ['video', 'file'], maxMegabytes: UPLOAD_LIMIT_MB.video })
  @ReturnsCreated(UploadResponse)
  uploadLessonVideo(@Caller() teacher: Actor, @Upload() file: ReceivedFile | null): Promise<UploadResponse> {
    return this.uploadVideo(teacher, file);
  }

  @Post('upload/audio')
  @Access('staff')
  @ReceivesUpload({ fields: ['file'], maxMegabytes: UPLOAD_LIMIT_MB.audio })
  @ReturnsCreated(UploadResponse)
  async uploadAudio(@Caller() teacher: Actor, @Upload() file: ReceivedFile | null): Promise<UploadResponse> {
    return presentUpload(await this.media.store(teacher.id, 'audio', file));
  }

  @Post('upload/image')
  @Access('staff')
  @ReceivesUpload({ fields: ['file'], maxMegabytes: UPLOAD_LIMIT_MB.image })
  @ReturnsCreated(UploadResponse)
  async uploadImage(@Caller() teacher: Actor, @Upload() file: ReceivedFile | null): Promise<UploadResponse> {
    return presentUpload(await this.media.store(teacher.id, 'image', file));
  }

  @Post('upload/document')
  @Access('staff')
  @ReceivesUpload({ fields: ['file'], maxMegabytes: UPLOAD_LIMIT_MB.document })
  @ReturnsCreated(UploadResponse)
  async uploadDocument(@Caller() teacher: Actor, @Upload() file: ReceivedFile | null): Promise<UploadResponse> {
    return presentUpload(await this.media.store(teacher.id, 'document', file));
  }

  /** A document that is known to be a PDF, and may be larger than a material. */
  @Post('upload/pdf')
  @Access('staff')
  @ReceivesUpload({ fields: ['file'], maxMegabytes: LESSON_PDF_MB })
  @ReturnsCreated(UploadResponse)
  async uploadPdf(@Caller() teacher: Actor, @Upload() file: ReceivedFile | null): Promise<UploadResponse> {
    return presentUpload(await this.media.storePdf(teacher.id, file));
  }

  @Post('upload/caption')
  @Access('staff')
  @ReceivesUpload({ fields: ['file'], maxMegabytes: UPLOAD_LIMIT_MB.caption })
  @ReturnsCreated(UploadResponse)
  async uploadCaption(@Caller() teacher: Actor, @Upload() file: ReceivedFile | null): Promise<UploadResponse> {
    return presentUpload(await this.media.store(teacher.id, 'caption', file));
  }
}
