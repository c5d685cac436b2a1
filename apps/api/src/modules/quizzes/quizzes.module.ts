import { Module } from '@nestjs/common';
import { AccessModule } from '../access';
import { CoursesModule } from '../courses';
import { EnrollmentsModule } from '../enrollments';
import { NotificationsModule } from '../notifications';
import { AttemptsService } from './attempts.service';
import { Grading } from './grading.service';
import { Marking } from './marking.service';
import { QuizAuthoring } from './quiz-authoring.service';
import { QuizStatistics } from './quiz-statistics.service';
import { QuizzesController } from './quizzes.controller';
import { QuizzesService } from './quizzes.service';

@Module({
  imports: [AccessModule, EnrollmentsModule, CoursesModule, NotificationsModule],
  controllers: [QuizzesController],
  providers: [QuizzesService, QuizAuthoring, AttemptsService, Grading, Marking, QuizStatistics],
  exports: [QuizzesService, QuizAuthoring, Marking, QuizStatistics],
})
export class QuizzesModule {}
