import { Module } from '@nestjs/common';
import { SettingsModule } from '../settings';
import { Departures } from './departures.service';
import { InvitedUsers } from './invited-users.service';
import { MyTiesController } from './my-ties.controller';
import { PersonalData } from './personal-data.service';
import { UsersService } from './users.service';

@Module({
  imports: [SettingsModule],
  controllers: [MyTiesController],
  providers: [UsersService, InvitedUsers, PersonalData, Departures],
  exports: [UsersService, InvitedUsers, PersonalData, Departures],
})
export class UsersModule {
  constructor(personalData: PersonalData, users: UsersService) {
    personalData.register(
      {
        key: 'users.id',
        exported: `username, email, first_name, last_name, phone, role, avatar_url, language, appearance, calendar, digits,
          email_notifications, new_courses, special_offers, email_verified_at, is_invited, suspended_at, created_at`,
        erase: (id) => users.anonymise(id),
      },
      {
        key: 'teacher_profiles.user_id',
        exported: 'specialization, experience, bio, qualifications, featured_rank',
        erase: 'delete',
      },
      { key: 'kept_answers.user_id', exported: null, erase: 'delete' },
    );
  }
}
