import { Module } from '@nestjs/common';
import { NotificationsModule } from '../notifications';
import { FileParts } from './file-parts.service';
import { FileUses } from './file-uses.service';
import { FilesController } from './files.controller';
import { ImageVariants } from './image-variants.service';
import { MediaService } from './media.service';
import { ResumableUploads } from './resumable-uploads.service';
import { StorageQuota } from './storage-quota.service';
import { TusEndpoint } from './tus-endpoint.service';
import { Converter } from './video/converter';
import { VideoConversions } from './video/video-conversions.service';

const services = [MediaService, FileUses, FileParts, StorageQuota, ResumableUploads, TusEndpoint, VideoConversions];

@Module({
  imports: [NotificationsModule],
  controllers: [FilesController],
  providers: [...services, ImageVariants, Converter],
  exports: services,
})
export class MediaModule {}
