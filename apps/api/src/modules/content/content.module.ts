import { Module } from '@nestjs/common';
import { AuditModule } from '../audit';
import { MediaModule } from '../media';
import { SettingChangesService, SettingsModule } from '../settings';
import { PersonalDataService, personalRecords, UsersModule } from '../users';
import { ContentService } from './content.service';
import { PagePicturesService } from './page-pictures.service';
import { PagesController } from './pages.controller';
import { SiteMediaService } from './site-media.service';
import { AdminContentController } from './admin-content.controller';
import { AdminSiteMediaController } from './admin-site-media.controller';

@Module({
  imports: [MediaModule, UsersModule, SettingsModule, AuditModule],
  controllers: [PagesController, AdminContentController, AdminSiteMediaController],
  providers: [ContentService, PagePicturesService, SiteMediaService],
})
export class ContentModule {
  constructor(personalData: PersonalDataService, settings: SettingChangesService, media: SiteMediaService) {
    settings.checks.register('requireSitePicture', (url) => media.requireListed(url));
    personalData.register(
      personalRecords('contentItems', 'authorId', { exported: ['slug', 'titleAr', 'updatedAt'], erase: 'keep' }),
    );
  }
}
