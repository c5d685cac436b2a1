import { Module } from '@nestjs/common';
import { AuditModule } from '../audit';
import { NotificationsModule } from '../notifications';
import { UsersModule } from '../users';
import { CaptionRewriterService } from './captions/caption-rewriter.service';
import { FilePartsService } from './file-parts.service';
import { FileUsesService } from './file-uses.service';
import { FilesController } from './files.controller';
import { ImageVariantsService } from './images/image-variants.service';
import { PrintedPicturesService } from './images/printed-pictures.service';
import { MediaService } from './media.service';
import { MetadataStripperService } from './metadata/metadata-stripper.service';
import { PersonalFilesService } from './personal-files.service';
import { PictureUploadsService } from './pictures/picture-uploads.service';
import { PicturesController } from './pictures/pictures.controller';
import { PicturesService } from './pictures/pictures.service';
import { ResumableUploadsService } from './uploads/resumable-uploads.service';
import { StorageQuotaService } from './uploads/storage-quota.service';
import { TusEndpointService } from './uploads/tus-endpoint.service';
import { VideoConverterService } from './video/video-converter.service';
import { VideoConversionsService } from './video/video-conversions.service';
import { TeacherResumableUploadsController } from './uploads/teacher-resumable-uploads.controller';
import { TeacherUploadsController } from './uploads/teacher-uploads.controller';

const services = [
  MediaService,
  FileUsesService,
  FilePartsService,
  PicturesService,
  PictureUploadsService,
  PrintedPicturesService,
  StorageQuotaService,
  ResumableUploadsService,
  VideoConversionsService,
  VideoConverterService,
];

@Module({
  imports: [AuditModule, NotificationsModule, UsersModule],
  controllers: [FilesController, PicturesController, TeacherUploadsController, TeacherResumableUploadsController],
  providers: [
    ...services,
    CaptionRewriterService,
    ImageVariantsService,
    MetadataStripperService,
    PersonalFilesService,
    TusEndpointService,
  ],
  exports: services,
})
export class MediaModule {}
