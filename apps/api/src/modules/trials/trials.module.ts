import { Module } from '@nestjs/common';
import { AccessModule } from '../access';
import { CoursesModule, exportedCourse } from '../courses';
import { NotificationsModule } from '../notifications';
import { PersonalDataService, personalRecords, UsersModule } from '../users';
import { SubscriptionController } from './subscription.controller';
import { TrialLessonsService } from './trial-lessons.service';
import { TrialRemindersService } from './trial-reminders.service';
import { TrialsController } from './trials.controller';
import { TrialsService } from './trials.service';

@Module({
  imports: [NotificationsModule, CoursesModule, AccessModule, UsersModule],
  controllers: [TrialsController, SubscriptionController],
  providers: [TrialsService, TrialLessonsService, TrialRemindersService],
  exports: [TrialsService, TrialLessonsService],
})
export class TrialsModule {
  constructor(personalData: PersonalDataService) {
    personalData.register(
      personalRecords('trials', 'userId', {
        exported: (eb) => [exportedCourse(eb.ref('trials.courseId')), 'dayAccessed', 'startedAt'],
        erase: 'delete',
      }),
    );
  }
}
