import { Module } from '@nestjs/common';
import { FileUses } from './file-uses.service';
import { FilesController } from './files.controller';
import { MediaService } from './media.service';

@Module({ controllers: [FilesController], providers: [MediaService, FileUses], exports: [MediaService, FileUses] })
export class MediaModule {}
