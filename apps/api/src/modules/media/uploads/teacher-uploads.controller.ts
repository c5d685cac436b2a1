import { UPLOAD_LIMIT_MB } from '@mirqat/domain';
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
import { presentUpload, StorageResponse, UploadResponse } from '../media.responses';
import { MediaService } from '../media.service';
import { VideoConversionsService } from '../video/video-conversions.service';
import { StorageQuotaService } from './storage-quota.service';

@Controller('teacher')
export class TeacherUploadsController {
  constructor(
    private readonly media: MediaService,
    private readonly quota: StorageQuotaService,
    private readonly conversions: VideoConversionsService,
  ) {}

  @Get('uploads/:id')
  @Access('teacher')
  @Returns(UploadResponse)
  async getUpload(@Caller() teacher: Actor, @IdParam() id: number): Promise<UploadResponse> {
    return presentUpload(await this.media.getOwned(teacher.id, id));
  }

  /** Converts a video again from its original, whether it failed or came out wrong. */
  @Post('uploads/:id/convert')
  @Access('teacher')
  @Returns(UploadResponse)
  async convertUpload(@Caller() teacher: Actor, @IdParam() id: number): Promise<UploadResponse> {
    await this.conversions.convertAgain(await this.media.getOwned(teacher.id, id));
    return this.getUpload(teacher, id);
  }

  @Get('storage')
  @Access('teacher')
  @Returns(StorageResponse)
  async getStorage(@Caller() teacher: Actor): Promise<StorageResponse> {
    return { ...(await this.quota.of(teacher.id)), convertsVideo: await this.conversions.isAvailable() };
  }

  @Post('upload/video')
  @Access('teacher')
  @ReceivesUpload({ fields: ['file', 'video'], maxMegabytes: UPLOAD_LIMIT_MB.video })
  @ReturnsCreated(UploadResponse)
  async uploadVideo(@Caller() teacher: Actor, @Upload() file: ReceivedFile | null): Promise<UploadResponse> {
    return presentUpload(await this.media.store(teacher.id, 'video', file));
  }

  /** A second spelling of `upload/video`. */
  @Post('upload-video')
  @Access('teacher')
  @ReceivesUpload({ fields: ['video', 'file'], maxMegabytes: UPLOAD_LIMIT_MB.video })
  @ReturnsCreated(UploadResponse)
  uploadLessonVideo(@Caller() teacher: Actor, @Upload() file: ReceivedFile | null): Promise<UploadResponse> {
    return this.uploadVideo(teacher, file);
  }

  @Post('upload/audio')
  @Access('teacher')
  @ReceivesUpload({ fields: ['file'], maxMegabytes: UPLOAD_LIMIT_MB.audio })
  @ReturnsCreated(UploadResponse)
  async uploadAudio(@Caller() teacher: Actor, @Upload() file: ReceivedFile | null): Promise<UploadResponse> {
    return presentUpload(await this.media.store(teacher.id, 'audio', file));
  }

  @Post('upload/image')
  @Access('teacher')
  @ReceivesUpload({ fields: ['file'], maxMegabytes: UPLOAD_LIMIT_MB.image })
  @ReturnsCreated(UploadResponse)
  async uploadImage(@Caller() teacher: Actor, @Upload() file: ReceivedFile | null): Promise<UploadResponse> {
    return presentUpload(await this.media.store(teacher.id, 'image', file));
  }

  @Post('upload/document')
  @Access('teacher')
  @ReceivesUpload({ fields: ['file'], maxMegabytes: UPLOAD_LIMIT_MB.document })
  @ReturnsCreated(UploadResponse)
  async uploadDocument(@Caller() teacher: Actor, @Upload() file: ReceivedFile | null): Promise<UploadResponse> {
    return presentUpload(await this.media.store(teacher.id, 'document', file));
  }

  @Post('upload/caption')
  @Access('teacher')
  @ReceivesUpload({ fields: ['file'], maxMegabytes: UPLOAD_LIMIT_MB.caption })
  @ReturnsCreated(UploadResponse)
  async uploadCaption(@Caller() teacher: Actor, @Upload() file: ReceivedFile | null): Promise<UploadResponse> {
    return presentUpload(await this.media.store(teacher.id, 'caption', file));
  }
}
