import { Module } from '@nestjs/common';
import { DatabaseService } from '../../platform';
import { AccessModule } from '../access';
import { CoursesModule } from '../courses';
import { MediaModule, PicturesService } from '../media';
import { SettingsModule } from '../settings';
import { AllowancesController } from './allowances/allowances.controller';
import { AllowancesService } from './allowances/allowances.service';
import { PapersService } from './attempts/papers.service';
import { BankService } from './bank/bank.service';
import { BankQuestionsService } from './bank/bank-questions.service';
import { BulkEditsService } from './bank/bulk-edits.service';
import { DrawsService } from './bank/draws.service';
import { PassagesService } from './bank/passages.service';
import { QuestionUsageService } from './bank/question-usage.service';
import { SkillsService } from './bank/skills.service';
import { TeacherBankController } from './bank/teacher-bank.controller';
import { QuizQuestionsService } from './quiz-questions.service';
import { NotificationsModule } from '../notifications';
import { PersonalDataService, personalRecords, UsersModule } from '../users';
import { QuizItemsService } from './attempts/quiz-items.service';
import { AttemptsService } from './attempts/attempts.service';
import { exportedAttempt } from './attempts/exported-attempts';
import { GradingService } from './marking/grading.service';
import { MarkingService } from './marking/marking.service';
import { QuizAuthoringService } from './quiz-authoring.service';
import { QuizStatisticsService } from './marking/quiz-statistics.service';
import { QuizzesController } from './quizzes.controller';
import { QuizzesService } from './quizzes.service';
import { RegradingService } from './marking/regrading.service';
import { TeacherMarkingController } from './marking/teacher-marking.controller';
import { TeacherQuizzesController } from './teacher-quizzes.controller';
import { BankExportService } from './transfer/bank-export.service';
import { BankImportService } from './transfer/bank-import.service';
import { BankTransferController } from './transfer/bank-transfer.controller';
import { ImportPicturesService } from './transfer/import-pictures.service';
import { KnownQuestionsService } from './transfer/known-questions.service';
import { QuizCopiesService } from './transfer/quiz-copies.service';
import { QuestionFilesService } from './transfer/question-files.service';

@Module({
  imports: [AccessModule, CoursesModule, MediaModule, NotificationsModule, SettingsModule, UsersModule],
  controllers: [
    AllowancesController,
    BankTransferController,
    QuizzesController,
    TeacherBankController,
    TeacherMarkingController,
    TeacherQuizzesController,
  ],
  providers: [
    QuizzesService,
    QuizAuthoringService,
    QuizQuestionsService,
    BankService,
    BankQuestionsService,
    BulkEditsService,
    PassagesService,
    QuestionUsageService,
    SkillsService,
    DrawsService,
    BankExportService,
    BankImportService,
    ImportPicturesService,
    KnownQuestionsService,
    QuestionFilesService,
    QuizCopiesService,
    AttemptsService,
    PapersService,
    QuizItemsService,
    AllowancesService,
    GradingService,
    MarkingService,
    RegradingService,
    QuizStatisticsService,
  ],
  exports: [BankService, MarkingService, PapersService],
})
export class QuizzesModule {
  constructor(personalData: PersonalDataService, database: DatabaseService, pictures: PicturesService) {
    personalData.register(
      personalRecords('quizAttempts', 'userId', {
        exported: exportedAttempt,
        async erase(userId) {
          const erased = await database.kysely
            .deleteFrom('quizAttempts')
            .where('userId', '=', userId)
            .returning('id')
            .execute();
          const ids = erased.map(({ id }) => id);
          await pictures.release('attempt_picture', ids);
          await pictures.release('attempt_key_picture', ids);
        },
      }),
      personalRecords('quizAllowances', 'userId', {
        exported: (eb) => [
          eb.selectFrom('quizzes').select('title').whereRef('quizzes.id', '=', 'quizAllowances.quizId').as('quiz'),
          'extraMinutes',
          'extraAttempts',
        ],
        erase: 'delete',
      }),
    );
  }
}
