import { Module } from '@nestjs/common';
import { AccessModule } from '../access';
import { CoursesModule } from '../courses';
import { EnrollmentsModule } from '../enrollments';
import { NotificationsModule } from '../notifications';
import { PersonalDataService, UsersModule } from '../users';
import { AttemptsService } from './attempts.service';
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
  imports: [AccessModule, EnrollmentsModule, CoursesModule, NotificationsModule, UsersModule],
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
  exports: [QuizzesService, QuizAuthoringService, MarkingService, RegradingService, QuizStatisticsService],
})
export class QuizzesModule {
  constructor(personalData: PersonalDataService) {
    personalData.register({
      key: 'quiz_attempts.user_id',
      // Without the questions' keys, or asking for a copy would be a way to read them during an attempt.
      // Each answer's mark gives the key away too, so it waits as the review does.
      exported: `(SELECT title FROM quizzes WHERE quizzes.id = quiz_id) AS quiz, number, status, started_at, deadline,
        submitted_at, earned_points, total_points, passing_score, passed, has_expired,
        (SELECT json_agg(json_build_object('question', question -> 'question', 'feedback', feedback,
           'is_marked_by_teacher', is_marked_by_teacher, 'points', question -> 'points', 'earned_points', CASE WHEN NOT EXISTS (
             SELECT FROM quiz_attempts sitting WHERE sitting.quiz_id = quiz_attempts.quiz_id
               AND sitting.user_id = quiz_attempts.user_id AND sitting.status = 'open'
           ) THEN quiz_answers.earned_points END,
           'answer', coalesce(question -> 'options' ->> choice, choice::text, text)) ORDER BY position)
         FROM quiz_answers WHERE attempt_id = quiz_attempts.id) AS answers`,
      erase: 'delete',
    });
  }
}
