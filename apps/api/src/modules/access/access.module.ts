import { Module } from '@nestjs/common';
import { CoursesModule, exportedCourse } from '../courses';
import { MediaModule } from '../media';
import { NotificationsModule } from '../notifications';
import { SettingsModule } from '../settings';
import { PersonalDataService, personalRecords, UsersModule } from '../users';
import { AccessController } from './access.controller';
import { AccessService } from './access.service';
import { CoursePicturesService } from './course-pictures.service';
import { EntitlementsService } from './entitlements.service';
import { ExemptionsService } from './path/exemptions.service';
import { PathService } from './path/path.service';
import { IntakeMembersService } from './intake-members.service';
import { TermRemindersService } from './terms/term-reminders.service';
import { TermsService } from './terms/terms.service';

@Module({
  imports: [CoursesModule, MediaModule, NotificationsModule, SettingsModule, UsersModule],
  controllers: [AccessController],
  providers: [
    AccessService,
    CoursePicturesService,
    EntitlementsService,
    ExemptionsService,
    PathService,
    IntakeMembersService,
    TermRemindersService,
    TermsService,
  ],
  exports: [AccessService, EntitlementsService, ExemptionsService, PathService, IntakeMembersService, TermsService],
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
          'term',
          'countsFrom',
          'endsAt',
          'revokedAt',
        ],
        erase: 'keep',
      }),
      personalRecords('intakeMembers', 'userId', {
        exported: (eb) => [
          exportedCourse(eb.ref('intakeMembers.courseId')),
          eb.selectFrom('intakes').select('name').whereRef('intakes.id', '=', 'intakeMembers.intakeId').as('intake'),
          'joinedAt',
        ],
        erase: 'delete',
      }),
      personalRecords('itemExemptions', 'userId', {
        exported: (eb) => [
          eb
            .selectFrom('courseItems')
            .select('titleAr')
            .whereRef('courseItems.id', '=', 'itemExemptions.itemId')
            .as('item'),
          'createdAt',
        ],
        erase: 'delete',
      }),
    );
  }
}
