import { Module } from '@nestjs/common';
import { CoursesModule, exportedCourse } from '../courses';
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
    personalData.register(
      // They outlast the account, as the orders that gave them do.
      personalRecords('entitlements', 'userId', {
        exported: (eb) => [
          exportedCourse(eb.ref('entitlements.courseId')),
          'source',
          'startedAt',
          'endsAt',
          'revokedAt',
        ],
        erase: 'keep',
      }),
    );
  }
}
