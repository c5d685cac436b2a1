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
import { CourseManagementService } from '../management/course-management.service';
import { CourseCopiesService } from './course-copies.service';
import { CourseAuthoringService } from './course-authoring.service';
import { courseChangesFrom, CreateCourseRequest, TaughtCoursesQuery, UpdateCourseRequest } from '../courses.requests';
import { CoursesService } from '../courses.service';
import { LessonsService } from '../curriculum/lessons.service';
import { TaughtCourseResponse, presentTaughtCourse } from '../courses.responses';
import { ManagedLessonResponse, presentManagedLesson } from '../curriculum/lessons.responses';

@Controller('teacher/courses')
export class TeacherCoursesController {
  constructor(
    private readonly catalogue: CatalogueService,
    private readonly courses: CoursesService,
    private readonly lessons: LessonsService,
    private readonly authoring: CourseAuthoringService,
    private readonly management: CourseManagementService,
    private readonly copies: CourseCopiesService,
    private readonly edits: EditsService,
  ) {}

  @Get()
  @Access('staff')
  @ReturnsPage(TaughtCourseResponse)
  async listTaughtCourses(
    @Caller() teacher: Actor,
    @Query() query: TaughtCoursesQuery,
  ): Promise<Page<TaughtCourseResponse>> {
    return (await this.catalogue.listTaught(teacher, query)).map((course) => presentTaughtCourse(course, teacher));
  }

  @Post()
  @Access('teacher')
  @ReturnsCreated(TaughtCourseResponse)
  async createCourse(@Caller() teacher: Actor, @Body() body: CreateCourseRequest): Promise<TaughtCourseResponse> {
    return presentTaughtCourse(await this.authoring.create(teacher, courseChangesFrom(body)), teacher);
  }

  @Get(':id')
  @Access('staff')
  @Returns(TaughtCourseResponse)
  async getTaughtCourse(@Caller() teacher: Actor, @IdParam() id: number): Promise<TaughtCourseResponse> {
    return presentTaughtCourse(await this.courses.getViewable(teacher, id), teacher);
  }

  @Put(':id')
  @Access('staff')
  @Returns(TaughtCourseResponse)
  updateCourse(
    @Caller() teacher: Actor,
    @IdParam() id: number,
    @Body() body: UpdateCourseRequest,
  ): Promise<TaughtCourseResponse> {
    return this.edits.save(body, {
      record: `course:${id}`,
      read: () => this.getTaughtCourse(teacher, id),
      write: (changes) => this.editorFor(teacher).update(teacher, id, courseChangesFrom(changes)),
    });
  }

  /** Makes a draft with the course's details, curriculum and questions, and none of its students, classes or intakes. */
  @Post(':id/duplicate')
  @Access('staff')
  @ReturnsCreated(TaughtCourseResponse)
  async duplicateCourse(@Caller() teacher: Actor, @IdParam() id: number): Promise<TaughtCourseResponse> {
    return presentTaughtCourse(await this.copies.copy(teacher, id), teacher);
  }

  @Delete(':id')
  @Access('staff')
  @ReturnsNothing()
  deleteCourse(@Caller() teacher: Actor, @IdParam() id: number): Promise<void> {
    return this.editorFor(teacher).remove(teacher, id);
  }

  @Get(':id/lessons')
  @Access('staff')
  @ReturnsPage(ManagedLessonResponse)
  async listTaughtLessons(
    @Caller() teacher: Actor,
    @IdParam() id: number,
    @Query() query: PageQuery,
  ): Promise<Page<ManagedLessonResponse>> {
    await this.courses.getViewable(teacher, id);
    return (await this.lessons.listAll(id, query)).map(presentManagedLesson);
  }

  /** An admin's course needs no review, and what they do to it is audited. */
  private editorFor(actor: Actor): Pick<CourseAuthoringService, 'update' | 'remove'> {
    return actor.hasAdminPowers ? this.management : this.authoring;
  }
}
