import { Module } from '@nestjs/common';
import { AuditModule } from '../audit';
import { ContentService } from './content.service';
import { PagesController } from './pages.controller';

@Module({
  imports: [AuditModule],
  controllers: [PagesController],
  providers: [ContentService],
  exports: [ContentService],
})
export class ContentModule {}
