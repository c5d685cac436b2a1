import { Module } from '@nestjs/common';
import { AccessModule } from '../access';
import { CoursesModule } from '../courses';
import { EnrollmentsModule } from '../enrollments';
import { MediaModule } from '../media';
import { QuizzesModule } from '../quizzes';
import { SettingsModule } from '../settings';
import { PersonalDataService, personalRecords, UsersModule } from '../users';
import { HistoryService } from './history.service';
import { PracticeController } from './practice.controller';
import { ClassReportService } from './reports/class-report.service';
import { FindingsService } from './reports/findings.service';
import { SkillLessonsService } from './reports/skill-lessons.service';
import { StudentReportService } from './reports/student-report.service';
import { CopiesService } from './rounds/copies.service';
import { DueReviewsService } from './rounds/due-reviews.service';
import { exportedRound } from './rounds/exported-rounds';
import { PickingService } from './rounds/picking.service';
import { RoundsService } from './rounds/rounds.service';
import { TeacherSkillsController } from './teacher-skills.controller';

@Module({
  imports: [AccessModule, CoursesModule, EnrollmentsModule, MediaModule, QuizzesModule, SettingsModule, UsersModule],
  controllers: [PracticeController, TeacherSkillsController],
  providers: [
    HistoryService,
    RoundsService,
    PickingService,
    CopiesService,
    DueReviewsService,
    StudentReportService,
    ClassReportService,
    FindingsService,
    SkillLessonsService,
  ],
  exports: [RoundsService, SkillLessonsService],
})
export class PracticeModule {
  constructor(personalData: PersonalDataService, copies: CopiesService) {
    personalData.register(
      personalRecords('practiceRounds', 'userId', {
        exported: exportedRound,
        erase: (userId) => copies.eraseRounds({ userId }),
      }),
    );
  }
}
