import { Module } from '@nestjs/common';
import { AuditModule } from '../audit';
import { NotificationsModule } from '../notifications';
import { SettingsModule } from '../settings';
import { PersonalData, UsersModule } from '../users';
import { ServiceRequests } from './service-requests.service';
import { ServicesController } from './services.controller';

@Module({
  imports: [NotificationsModule, UsersModule, SettingsModule, AuditModule],
  controllers: [ServicesController],
  providers: [ServiceRequests],
  exports: [ServiceRequests],
})
export class ServicesModule {
  constructor(personalData: PersonalData) {
    personalData.register({
      key: 'service_requests.user_id',
      exported:
        'title, description, budget / 100.0::float8 AS budget, deadline::text, status, admin_response, created_at',
      erase: 'delete',
    });
  }
}
