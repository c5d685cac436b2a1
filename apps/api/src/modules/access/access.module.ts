import { Module } from '@nestjs/common';
import { CoursesModule } from '../courses';
import { PersonalDataService, personalRecords, UsersModule } from '../users';
import { AccessController } from './access.controller';
import { AccessService } from './access.service';
import { EntitlementsService } from './entitlements.service';

@Module({
  imports: [CoursesModule, UsersModule],
  controllers: [AccessController],
  providers: [AccessService, EntitlementsService],
  exports: [AccessService, EntitlementsService],
})
export class AccessModule {
  constructor(personalData: PersonalDataService) {
    // A person's copy already shows these as their orders and enrolments, which also outlast the account.
    personalData.register(personalRecords('entitlements', 'userId', { exported: null, erase: 'keep' }));
  }
}
