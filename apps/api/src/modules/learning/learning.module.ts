import { Module } from '@nestjs/common';
import { AccessModule } from '../access';
import { CoursesModule } from '../courses';
import { EnrollmentsModule } from '../enrollments';
import { MediaModule } from '../media';
import { UsersModule } from '../users';
import { CoursePageController } from './course-page.controller';
import { LessonFilesController } from './lesson-files.controller';
import { LessonsController } from './lessons.controller';
import { ProgressService } from './progress.service';

@Module({
  imports: [AccessModule, EnrollmentsModule, CoursesModule, MediaModule, UsersModule],
  controllers: [CoursePageController, LessonsController, LessonFilesController],
  providers: [ProgressService],
  exports: [ProgressService],
})
export class LearningModule {}
