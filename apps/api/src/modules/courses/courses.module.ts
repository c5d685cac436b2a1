import { Module } from '@nestjs/common';
import { AuditModule } from '../audit';
import { MediaModule } from '../media';
import { NotificationsModule } from '../notifications';
import { SettingsModule } from '../settings';
import { UsersModule } from '../users';
import { CourseAuthoringService } from './authoring/course-authoring.service';
import { CourseCopiesService } from './authoring/course-copies.service';
import { TeacherCoursesController } from './authoring/teacher-courses.controller';
import { CatalogueController } from './catalogue/catalogue.controller';
import { CatalogueService } from './catalogue/catalogue.service';
import { CourseCardsService } from './catalogue/course-cards.service';
import { CourseNewsService } from './catalogue/course-news.service';
import { CoursePagesService } from './catalogue/course-pages.service';
import { PriceBandsService } from './catalogue/price-bands.service';
import { SiteOverviewService } from './catalogue/site-overview.service';
import { CoursesService } from './courses.service';
import { LessonAuthoringService } from './curriculum/lesson-authoring.service';
import { LessonMediaService } from './curriculum/lesson-media.service';
import { LessonOrderService } from './curriculum/lesson-order.service';
import { LessonsService } from './curriculum/lessons.service';
import { SectionAuthoringService } from './curriculum/section-authoring.service';
import { TeacherCurriculumController } from './curriculum/teacher-curriculum.controller';
import { TeacherLessonsController } from './curriculum/teacher-lessons.controller';
import { CourseFilesService } from './files/course-files.service';
import { DeletedCourseFilesService } from './files/deleted-course-files.service';
import { TeacherLibraryController } from './files/teacher-library.controller';
import { TeacherLibraryService } from './files/teacher-library.service';
import { IntakeRecordsService } from './intakes/intake-records.service';
import { ItemAuthoringService } from './items/item-authoring.service';
import { ItemOrderService } from './items/item-order.service';
import { ItemsService } from './items/items.service';
import { TeacherItemsController } from './items/teacher-items.controller';
import { AdminCatalogueController } from './management/admin-catalogue.controller';
import { AdminCoursesController } from './management/admin-courses.controller';
import { CategoriesService } from './management/categories.service';
import { CourseManagementService } from './management/course-management.service';
import { CourseReviewService } from './management/course-review.service';
import { FeaturedService } from './management/featured.service';
import { CatalogueSearchService } from './search/catalogue-search.service';
import { LexiconService } from './search/lexicon.service';
import { QueryReaderService } from './search/query-reader.service';
import { SearchIndexService } from './search/search-index.service';
import { SpellingService } from './search/spelling.service';
import { StaffNoticesService } from './staff/staff-notices.service';
import { StaffRecordsService } from './staff/staff-records.service';
import { CourseTiesService } from './teachers/course-ties.service';
import { DirectoryController } from './teachers/directory.controller';
import { TeacherDepartureService } from './teachers/teacher-departure.service';
import { TeacherDirectoryService } from './teachers/teacher-directory.service';
import { TeacherProfileController } from './teachers/teacher-profile.controller';

const services = [
  CatalogueService,
  CoursesService,
  IntakeRecordsService,
  ItemsService,
  LessonsService,
  LessonAuthoringService,
  LessonMediaService,
  StaffNoticesService,
  StaffRecordsService,
  TeacherDirectoryService,
];

@Module({
  imports: [NotificationsModule, MediaModule, SettingsModule, UsersModule, AuditModule],
  controllers: [
    CatalogueController,
    DirectoryController,
    AdminCatalogueController,
    AdminCoursesController,
    TeacherCoursesController,
    TeacherCurriculumController,
    TeacherItemsController,
    TeacherLessonsController,
    TeacherProfileController,
    TeacherLibraryController,
  ],
  providers: [
    ...services,
    CatalogueSearchService,
    CategoriesService,
    CourseAuthoringService,
    CourseCardsService,
    CourseCopiesService,
    CourseFilesService,
    CourseManagementService,
    CourseNewsService,
    CoursePagesService,
    CourseReviewService,
    DeletedCourseFilesService,
    FeaturedService,
    ItemAuthoringService,
    ItemOrderService,
    LessonOrderService,
    LexiconService,
    PriceBandsService,
    QueryReaderService,
    SearchIndexService,
    SectionAuthoringService,
    SiteOverviewService,
    SpellingService,
    TeacherDepartureService,
    CourseTiesService,
    TeacherLibraryService,
  ],
  exports: services,
})
export class CoursesModule {}
