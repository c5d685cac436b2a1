import { Module } from '@nestjs/common';
import { AuditModule } from '../audit';
import { CoursesModule } from '../courses';
import { EnrollmentsModule } from '../enrollments';
import { MediaModule } from '../media';
import { NotificationsModule } from '../notifications';
import { SettingsModule } from '../settings';
import { PersonalDataService, personalRecords, UsersModule } from '../users';
import { CertificatePdfService } from './printing/certificate-pdf.service';
import { CertificatesController } from './certificates.controller';
import { CertificatesService } from './certificates.service';
import { CertificateDesignController } from './design/certificate-design.controller';
import { CourseCertificatesController } from './design/course-certificates.controller';
import { CourseCertificatesService } from './design/course-certificates.service';
import { DesignsService } from './design/designs.service';
import { HolderNamesService } from './holder-names.service';

@Module({
  imports: [
    EnrollmentsModule,
    CoursesModule,
    MediaModule,
    NotificationsModule,
    UsersModule,
    SettingsModule,
    AuditModule,
  ],
  controllers: [CertificatesController, CertificateDesignController, CourseCertificatesController],
  providers: [
    CertificatesService,
    HolderNamesService,
    DesignsService,
    CourseCertificatesService,
    CertificatePdfService,
  ],
  exports: [CertificatePdfService],
})
export class CertificatesModule {
  constructor(personalData: PersonalDataService) {
    personalData.register(
      personalRecords('certificates', 'userId', {
        exported: [
          'code',
          'holderName',
          'latinName',
          'nameConfirmedAt',
          'replacedName',
          'formerNames',
          'titleAr',
          'title',
          'teacherName',
          'hours',
          'accreditation',
          'signatories',
          'intakeStartsOn',
          'intakeEndsOn',
          'issuedAt',
          'issuedOn',
          'revokedAt',
        ],
        erase: 'delete',
      }),
    );
  }
}
