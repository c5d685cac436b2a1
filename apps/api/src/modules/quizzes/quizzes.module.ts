import { Module } from '@nestjs/common';
import { AccessModule } from '../access';
import { CoursesModule } from '../courses';
import { NotificationsModule } from '../notifications';
import { PersonalDataService, personalRecords, UsersModule } from '../users';
import { AttemptsService } from './attempts.service';
import { exportedAttempt } from './exported-attempts';
import { GradingService } from './marking/grading.service';
import { MarkingService } from './marking/marking.service';
import { QuizAuthoringService } from './quiz-authoring.service';
import { QuizStatisticsService } from './quiz-statistics.service';
import { QuizzesController } from './quizzes.controller';
import { QuizzesService } from './quizzes.service';
import { RegradingService } from './marking/regrading.service';
import { TeacherMarkingController } from './marking/teacher-marking.controller';
import { TeacherQuizzesController } from './teacher-quizzes.controller';

@Module({
  imports: [AccessModule, CoursesModule, NotificationsModule, UsersModule],
  controllers: [QuizzesController, TeacherMarkingController, TeacherQuizzesController],
  providers: [
    QuizzesService,
    QuizAuthoringService,
    AttemptsService,
    GradingService,
    MarkingService,
    RegradingService,
    QuizStatisticsService,
  ],
})
export class QuizzesModule {
  constructor(personalData: PersonalDataService) {
    personalData.register(personalRecords('quizAttempts', 'userId', { exported: exportedAttempt, erase: 'delete' }));
  }
}
