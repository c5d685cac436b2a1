import { UPLOAD_LIMIT_MB } from '@mirqat/domain';
import { Controller, Post } from '@nestjs/common';
import { Access, Caller, ReceivesUpload, ReturnsCreated, Upload, type Actor, type ReceivedFile } from '../../platform';
import { MediaService, presentUpload, UploadResponse } from '../media';

@Controller('teacher')
export class TeacherUploadsController {
  constructor(private readonly media: MediaService) {}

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
}
