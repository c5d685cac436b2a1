import { Module } from '@nestjs/common';
import { CoursesModule } from '../courses';
import { EnrollmentsModule } from '../enrollments';
import { NotificationsModule } from '../notifications';
import { TrialReminders } from './trial-reminders.service';
import { TrialsController } from './trials.controller';
import { TrialsService } from './trials.service';

@Module({
  imports: [NotificationsModule, CoursesModule, EnrollmentsModule],
  controllers: [TrialsController],
  providers: [TrialsService, TrialReminders],
  exports: [TrialsService],
})
export class TrialsModule {}
