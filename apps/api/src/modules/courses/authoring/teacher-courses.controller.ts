import { Body, Controller, Delete, Get, Post, Put, Query } from '@nestjs/common';
import {
  Access,
  Caller,
  EditsService,
  IdParam,
  PageQuery,
  Returns,
  ReturnsCreated,
  ReturnsNothing,
  ReturnsPage,
  type Actor,
  type Page,
} from '../../../platform';
import { CatalogueService } from '../catalogue/catalogue.service';
import { CourseAuthoringService } from './course-authoring.service';
import { courseChangesFrom, CreateCourseRequest, ManagedCoursesQuery, UpdateCourseRequest } from '../courses.requests';
import { CoursesService } from '../courses.service';
import { LessonsService } from '../curriculum/lessons.service';
import { ManagedCourseResponse, presentManagedCourse } from '../courses.responses';
import { ManagedLessonResponse, presentManagedLesson } from '../curriculum/lessons.responses';

@Controller('teacher/courses')
export class TeacherCoursesController {
  constructor(
    private readonly catalogue: CatalogueService,
    private readonly courses: CoursesService,
    private readonly lessons: LessonsService,
    private readonly authoring: CourseAuthoringService,
    private readonly edits: EditsService,
  ) {}

  @Get()
  @Access('teacher')
  @ReturnsPage(ManagedCourseResponse)
  async listTaughtCourses(
    @Caller() teacher: Actor,
    @Query() query: ManagedCoursesQuery,
  ): Promise<Page<ManagedCourseResponse>> {
    return (await this.catalogue.listManaged(query, teacher.id)).map(presentManagedCourse);
  }

  @Post()
  @Access('teacher')
  @ReturnsCreated(ManagedCourseResponse)
  async createCourse(@Caller() teacher: Actor, @Body() body: CreateCourseRequest): Promise<ManagedCourseResponse> {
    return presentManagedCourse(await this.authoring.create(teacher, courseChangesFrom(body)));
  }

  @Get(':id')
  @Access('teacher')
  @Returns(ManagedCourseResponse)
  async getTaughtCourse(@Caller() teacher: Actor, @IdParam() id: number): Promise<ManagedCourseResponse> {
    return presentManagedCourse(await this.courses.getTaught(teacher, id));
  }

  @Put(':id')
  @Access('teacher')
  @Returns(ManagedCourseResponse)
  updateCourse(
    @Caller() teacher: Actor,
    @IdParam() id: number,
    @Body() body: UpdateCourseRequest,
  ): Promise<ManagedCourseResponse> {
    return this.edits.save(body, {
      record: `course:${id}`,
      read: () => this.getTaughtCourse(teacher, id),
      write: (changes) => this.authoring.update(teacher, id, courseChangesFrom(changes)),
    });
  }

  @Delete(':id')
  @Access('teacher')
  @ReturnsNothing()
  deleteCourse(@Caller() teacher: Actor, @IdParam() id: number): Promise<void> {
    return this.authoring.remove(teacher, id);
  }

  @Get(':id/lessons')
  @Access('teacher')
  @ReturnsPage(ManagedLessonResponse)
  async listTaughtLessons(
    @Caller() teacher: Actor,
    @IdParam() id: number,
    @Query() query: PageQuery,
  ): Promise<Page<ManagedLessonResponse>> {
    await this.courses.getTaught(teacher, id);
    return (await this.lessons.listAll(id, query)).map(presentManagedLesson);
  }
}
