import { Module } from '@nestjs/common';
import { SettingsModule } from '../settings';
import { DeparturesService } from './departures.service';
import { InvitedUsersService } from './invited-users.service';
import { MyTiesController } from './my-ties.controller';
import { PersonalDataService } from './personal-data.service';
import { personalRecords } from './personal-records';
import { UsersService } from './users.service';

@Module({
  imports: [SettingsModule],
  controllers: [MyTiesController],
  providers: [UsersService, InvitedUsersService, PersonalDataService, DeparturesService],
  exports: [UsersService, InvitedUsersService, PersonalDataService, DeparturesService],
})
export class UsersModule {
  constructor(personalData: PersonalDataService, users: UsersService) {
    personalData.register(
      personalRecords('users', 'id', {
        exported: [
          'username',
          'email',
          'firstName',
          'lastName',
          'phone',
          'role',
          'isAssistant',
          'avatarUrl',
          'language',
          'appearance',
          'calendar',
          'digits',
          'emailNotifications',
          'newCourses',
          'specialOffers',
          'emailVerifiedAt',
          'isInvited',
          'suspendedAt',
          'createdAt',
        ],
        erase: (id) => users.anonymise(id),
      }),
      personalRecords('teacherProfiles', 'userId', {
        exported: ['specialization', 'experience', 'bio', 'qualifications', 'featuredRank'],
        erase: 'delete',
      }),
      personalRecords('keptAnswers', 'userId', { exported: null, erase: 'delete' }),
    );
  }
}
