import { Module } from '@nestjs/common';
import { CoursesModule } from '../courses';
import { NotificationsModule } from '../notifications';
import { SettingsModule } from '../settings';
import { PersonalData, UsersModule } from '../users';
import { CertificatePdf } from './certificate-pdf.service';
import { CertificatesController } from './certificates.controller';
import { CertificatesService } from './certificates.service';

@Module({
  imports: [CoursesModule, NotificationsModule, UsersModule, SettingsModule],
  controllers: [CertificatesController],
  providers: [CertificatesService, CertificatePdf],
  exports: [CertificatesService],
})
export class CertificatesModule {
  constructor(personalData: PersonalData) {
    personalData.register({
      key: 'certificates.user_id',
      exported: 'code, holder_name, title_ar, issued_at, revoked_at',
      erase: 'delete',
    });
  }
}
