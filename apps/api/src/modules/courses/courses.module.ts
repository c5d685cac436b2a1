import { Module } from '@nestjs/common';
import { AuditModule } from '../audit';
import { MediaModule } from '../media';
import { NotificationsModule } from '../notifications';
import { CatalogueController } from './catalogue.controller';
import { CatalogueService } from './catalogue.service';
import { CourseAuthoring } from './course-authoring.service';
import { CourseReview } from './course-review.service';
import { CoursesService } from './courses.service';
import { LessonAuthoring } from './lesson-authoring.service';
import { LessonMedia } from './lesson-media.service';
import { LessonOrder } from './lesson-order.service';
import { LessonsService } from './lessons.service';
import { SearchIndex } from './search-index.service';
import { SectionAuthoring } from './section-authoring.service';

const services = [
  CatalogueService,
  CoursesService,
  CourseAuthoring,
  CourseReview,
  LessonsService,
  LessonAuthoring,
  LessonMedia,
  SectionAuthoring,
];

@Module({
  imports: [NotificationsModule, MediaModule, AuditModule],
  controllers: [CatalogueController],
  providers: [...services, SearchIndex, LessonOrder],
  exports: services,
})
export class CoursesModule {}
