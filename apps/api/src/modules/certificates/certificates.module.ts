import { Module } from '@nestjs/common';
import { AuditModule } from '../audit';
import { CoursesModule } from '../courses';
import { EnrollmentsModule } from '../enrollments';
import { NotificationsModule } from '../notifications';
import { SettingsModule } from '../settings';
import { PersonalDataService, UsersModule } from '../users';
import { CertificatePdfService } from './certificate-pdf.service';
import { CertificatesController } from './certificates.controller';
import { CertificatesService } from './certificates.service';

@Module({
  imports: [EnrollmentsModule, CoursesModule, NotificationsModule, UsersModule, SettingsModule, AuditModule],
  controllers: [CertificatesController],
  providers: [CertificatesService, CertificatePdfService],
  exports: [CertificatesService],
})
export class CertificatesModule {
  constructor(personalData: PersonalDataService) {
    personalData.register({
      key: 'certificates.user_id',
      exported:
        'code, holder_name, former_names, title_ar, title, teacher_name, issued_at, issued_on::text, revoked_at',
      erase: 'delete',
    });
  }
}
