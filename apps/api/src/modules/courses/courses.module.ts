import { Module } from '@nestjs/common';
import { AuditModule } from '../audit';
import { MediaModule } from '../media';
import { NotificationsModule } from '../notifications';
import { UsersModule } from '../users';
import { CatalogueController } from './catalogue/catalogue.controller';
import { CatalogueSearchService } from './search/catalogue-search.service';
import { CatalogueService } from './catalogue/catalogue.service';
import { CategoriesService } from './management/categories.service';
import { CourseAuthoringService } from './authoring/course-authoring.service';
import { CourseFilesService } from './files/course-files.service';
import { CourseManagementService } from './management/course-management.service';
import { CourseNewsService } from './catalogue/course-news.service';
import { CourseCardsService } from './catalogue/course-cards.service';
import { CoursePagesService } from './catalogue/course-pages.service';
import { CourseReviewService } from './management/course-review.service';
import { CoursesService } from './courses.service';
import { DeletedCourseFilesService } from './files/deleted-course-files.service';
import { DirectoryController } from './teachers/directory.controller';
import { FeaturedService } from './management/featured.service';
import { LessonAuthoringService } from './curriculum/lesson-authoring.service';
import { LessonMediaService } from './curriculum/lesson-media.service';
import { LessonOrderService } from './curriculum/lesson-order.service';
import { LessonsService } from './curriculum/lessons.service';
import { LexiconService } from './search/lexicon.service';
import { QueryReaderService } from './search/query-reader.service';
import { SearchIndexService } from './search/search-index.service';
import { SectionAuthoringService } from './curriculum/section-authoring.service';
import { SiteOverviewService } from './catalogue/site-overview.service';
import { SpellingService } from './search/spelling.service';
import { CourseTiesService } from './teachers/course-ties.service';
import { TeacherDepartureService } from './teachers/teacher-departure.service';
import { TeacherDirectoryService } from './teachers/teacher-directory.service';
import { AdminCatalogueController } from './management/admin-catalogue.controller';
import { AdminCoursesController } from './management/admin-courses.controller';
import { TeacherCoursesController } from './authoring/teacher-courses.controller';
import { TeacherCurriculumController } from './curriculum/teacher-curriculum.controller';
import { TeacherLessonsController } from './curriculum/teacher-lessons.controller';
import { TeacherLibraryService } from './files/teacher-library.service';
import { TeacherProfileController } from './teachers/teacher-profile.controller';
import { TeacherUploadsController } from './files/teacher-uploads.controller';

const services = [
  CatalogueService,
  CoursesService,
  CourseAuthoringService,
  CourseReviewService,
  CourseManagementService,
  CategoriesService,
  DeletedCourseFilesService,
  FeaturedService,
  LessonsService,
  LessonAuthoringService,
  LessonMediaService,
  SectionAuthoringService,
  TeacherDirectoryService,
];

@Module({
  imports: [NotificationsModule, MediaModule, UsersModule, AuditModule],
  controllers: [
    CatalogueController,
    DirectoryController,
    AdminCatalogueController,
    AdminCoursesController,
    TeacherCoursesController,
    TeacherCurriculumController,
    TeacherLessonsController,
    TeacherProfileController,
    TeacherUploadsController,
  ],
  providers: [
    CourseCardsService,
    CoursePagesService,
    ...services,
    CourseFilesService,
    CatalogueSearchService,
    LexiconService,
    QueryReaderService,
    SearchIndexService,
    LessonOrderService,
    SpellingService,
    SiteOverviewService,
    CourseNewsService,
    TeacherDepartureService,
    CourseTiesService,
    TeacherLibraryService,
  ],
  exports: services,
})
export class CoursesModule {}
