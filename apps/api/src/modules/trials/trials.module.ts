import { Module } from '@nestjs/common';
import { CoursesModule, EXPORTED_COURSE } from '../courses';
import { EnrollmentsModule } from '../enrollments';
import { NotificationsModule } from '../notifications';
import { PersonalData, UsersModule } from '../users';
import { SubscriptionController } from './subscription.controller';
import { TrialLessons } from './trial-lessons.service';
import { TrialReminders } from './trial-reminders.service';
import { TrialsController } from './trials.controller';
import { TrialsService } from './trials.service';

@Module({
  imports: [NotificationsModule, CoursesModule, EnrollmentsModule, UsersModule],
  controllers: [TrialsController, SubscriptionController],
  providers: [TrialsService, TrialLessons, TrialReminders],
  exports: [TrialsService, TrialLessons],
})
export class TrialsModule {
  constructor(personalData: PersonalData) {
    personalData.register({
      key: 'trials.user_id',
      exported: `${EXPORTED_COURSE}, day_accessed, started_at`,
      erase: 'delete',
    });
  }
}
