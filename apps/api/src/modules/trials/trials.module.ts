import { Module } from '@nestjs/common';
import { CoursesModule, EXPORTED_COURSE } from '../courses';
import { EnrollmentsModule } from '../enrollments';
import { NotificationsModule } from '../notifications';
import { PersonalDataService, UsersModule } from '../users';
import { SubscriptionController } from './subscription.controller';
import { TrialLessonsService } from './trial-lessons.service';
import { TrialRemindersService } from './trial-reminders.service';
import { TrialsController } from './trials.controller';
import { TrialsService } from './trials.service';

@Module({
  imports: [NotificationsModule, CoursesModule, EnrollmentsModule, UsersModule],
  controllers: [TrialsController, SubscriptionController],
  providers: [TrialsService, TrialLessonsService, TrialRemindersService],
  exports: [TrialsService, TrialLessonsService],
})
export class TrialsModule {
  constructor(personalData: PersonalDataService) {
    personalData.register({
      key: 'trials.user_id',
      exported: `${EXPORTED_COURSE}, day_accessed, started_at`,
      erase: 'delete',
    });
  }
}
