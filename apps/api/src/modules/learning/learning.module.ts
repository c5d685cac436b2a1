import { Module } from '@nestjs/common';
import { AccessModule } from '../access';
import { AuditModule } from '../audit';
import { CoursesModule, exportedLesson } from '../courses';
import { EnrollmentsModule } from '../enrollments';
import { MediaModule } from '../media';
import { NotificationsModule } from '../notifications';
import { SettingsModule } from '../settings';
import { TrialsModule } from '../trials';
import { PersonalDataService, personalRecords, UsersModule } from '../users';
import { StudyActivityService } from './activity/study-activity.service';
import { CoursePageController } from './course-page.controller';
import { CourseProgressService } from './course-progress.service';
import { ExcusingService } from './gradebook/excusing.service';
import { GradebookController } from './gradebook/gradebook.controller';
import { GradebookService } from './gradebook/gradebook.service';
import { LessonFilesController } from './lesson-files.controller';
import { LessonsController } from './lessons.controller';
import { NotesController } from './notes/notes.controller';
import { NotesService } from './notes/notes.service';
import { LessonItemsService } from './path/lesson-items.service';
import { PathController } from './path/path.controller';
import { StudentPathService } from './path/student-path.service';
import { ProgressService } from './progress.service';
import { StudentStatsController } from './activity/student-stats.controller';
import { StudentStatsService } from './activity/student-stats.service';

@Module({
  imports: [
    AccessModule,
    AuditModule,
    NotificationsModule,
    TrialsModule,
    EnrollmentsModule,
    CoursesModule,
    MediaModule,
    UsersModule,
    SettingsModule,
  ],
  controllers: [
    CoursePageController,
    GradebookController,
    LessonsController,
    LessonFilesController,
    NotesController,
    PathController,
    StudentStatsController,
  ],
  providers: [
    LessonItemsService,
    StudentPathService,
    ProgressService,
    CourseProgressService,
    NotesService,
    GradebookService,
    ExcusingService,
    StudyActivityService,
    StudentStatsService,
  ],
})
export class LearningModule {
  constructor(personalData: PersonalDataService) {
    personalData.register(
      personalRecords('lessonProgress', 'userId', {
        exported: (eb) => [
          exportedLesson(eb.ref('lessonProgress.lessonId'))[0],
          'positionSeconds',
          'watched',
          'firstPlayedAt',
          'completedAt',
          'updatedAt',
        ],
        erase: 'delete',
      }),
      personalRecords('lessonNotes', 'userId', {
        exported: (eb) => [
          'lessonId',
          ...exportedLesson(eb.ref('lessonNotes.lessonId')),
          'seconds',
          'content',
          'createdAt',
        ],
        erase: 'delete',
      }),
      personalRecords('studyDays', 'userId', { exported: ['day', 'seconds'], erase: 'delete' }),
      personalRecords('achievements', 'userId', { exported: ['cause', 'points', 'createdAt'], erase: 'delete' }),
      personalRecords('studyGoals', 'userId', { exported: ['courses', 'hours'], erase: 'delete' }),
    );
  }
}
