import { Module } from '@nestjs/common';
import { AccessModule } from '../access';
import { CoursesModule } from '../courses';
import { EnrollmentsModule } from '../enrollments';
import { NotificationsModule } from '../notifications';
import { PersonalData, UsersModule } from '../users';
import { AttemptsService } from './attempts.service';
import { Grading } from './grading.service';
import { Marking } from './marking.service';
import { QuizAuthoring } from './quiz-authoring.service';
import { QuizStatistics } from './quiz-statistics.service';
import { QuizzesController } from './quizzes.controller';
import { QuizzesService } from './quizzes.service';
import { Regrading } from './regrading.service';

@Module({
  imports: [AccessModule, EnrollmentsModule, CoursesModule, NotificationsModule, UsersModule],
  controllers: [QuizzesController],
  providers: [QuizzesService, QuizAuthoring, AttemptsService, Grading, Marking, Regrading, QuizStatistics],
  exports: [QuizzesService, QuizAuthoring, Marking, Regrading, QuizStatistics],
})
export class QuizzesModule {
  constructor(personalData: PersonalData) {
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
