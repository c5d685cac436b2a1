import { Module } from '@nestjs/common';
import { AccessModule } from '../access';
import { CoursesModule, EXPORTED_LESSON } from '../courses';
import { EnrollmentsModule } from '../enrollments';
import { MediaModule } from '../media';
import { SettingsModule } from '../settings';
import { TrialsModule } from '../trials';
import { PersonalDataService, UsersModule } from '../users';
import { StudyActivityService } from './study-activity.service';
import { CoursePageController } from './course-page.controller';
import { CourseProgressService } from './course-progress.service';
import { LessonFilesController } from './lesson-files.controller';
import { LessonsController } from './lessons.controller';
import { NotesController } from './notes.controller';
import { NotesService } from './notes.service';
import { ProgressService } from './progress.service';
import { StudentStatsController } from './student-stats.controller';
import { StudentStatsService } from './student-stats.service';

@Module({
  imports: [AccessModule, TrialsModule, EnrollmentsModule, CoursesModule, MediaModule, UsersModule, SettingsModule],
  controllers: [
    CoursePageController,
    LessonsController,
    LessonFilesController,
    NotesController,
    StudentStatsController,
  ],
  providers: [ProgressService, CourseProgressService, NotesService, StudyActivityService, StudentStatsService],
  exports: [ProgressService],
})
export class LearningModule {
  constructor(personalData: PersonalDataService) {
    personalData.register(
      {
        key: 'lesson_progress.user_id',
        exported: `(SELECT coalesce(title_ar, title) FROM lessons WHERE lessons.id = lesson_id) AS lesson, position_seconds,
          watched, completed_at, updated_at`,
        erase: 'delete',
      },
      { key: 'lesson_notes.user_id', exported: `${EXPORTED_LESSON}, seconds, content, created_at`, erase: 'delete' },
      { key: 'study_days.user_id', exported: 'day::text, seconds', erase: 'delete' },
      { key: 'achievements.user_id', exported: 'cause, points, created_at', erase: 'delete' },
      { key: 'study_goals.user_id', exported: 'courses, hours', erase: 'delete' },
    );
  }
}
