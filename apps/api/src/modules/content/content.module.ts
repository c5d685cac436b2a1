import { Module } from '@nestjs/common';
import { AuditModule } from '../audit';
import { MediaModule } from '../media';
import { SettingsModule } from '../settings';
import { PersonalData, UsersModule } from '../users';
import { ContentService } from './content.service';
import { PagesController } from './pages.controller';
import { SiteMedia } from './site-media.service';

@Module({
  imports: [MediaModule, UsersModule, SettingsModule, AuditModule],
  controllers: [PagesController],
  providers: [ContentService, SiteMedia],
  exports: [ContentService, SiteMedia],
})
export class ContentModule {
  constructor(personalData: PersonalData) {
    personalData.register({ key: 'content_items.author_id', exported: 'slug, title_ar, updated_at', erase: 'keep' });
  }
}
