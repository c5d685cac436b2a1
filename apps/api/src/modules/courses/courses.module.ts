import { Module } from '@nestjs/common';
import { AuditModule } from '../audit';
import { MediaModule } from '../media';
import { CatalogueController } from './catalogue.controller';
import { CatalogueService } from './catalogue.service';
import { CourseAuthoring } from './course-authoring.service';
import { CourseReview } from './course-review.service';
import { CoursesService } from './courses.service';
import { LessonAuthoring } from './lesson-authoring.service';
import { LessonsService } from './lessons.service';

const services = [CatalogueService, CoursesService, CourseAuthoring, CourseReview, LessonsService, LessonAuthoring];

@Module({
  imports: [MediaModule, AuditModule],
  controllers: [CatalogueController],
  providers: services,
  exports: services,
})
export class CoursesModule {}
