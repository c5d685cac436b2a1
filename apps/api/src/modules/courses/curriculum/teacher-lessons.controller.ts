import { Body, Controller, Delete, Get, Post, Put, Query } from '@nestjs/common';
import {
  Access,
  Caller,
  EditsService,
  IdParam,
  Returns,
  ReturnsCreated,
  ReturnsNothing,
  ReturnsPage,
  type Actor,
  type Page,
} from '../../../platform';
import { ItemsService } from '../items/items.service';
import { CreateLessonRequest, lessonChangesFrom, TaughtLessonsQuery, UpdateLessonRequest } from './lessons.requests';
import { LessonAuthoringService } from './lesson-authoring.service';
import { LessonsService } from './lessons.service';
import { ManagedLessonResponse, presentManagedLesson } from './lessons.responses';

@Controller('teacher/lessons')
export class TeacherLessonsController {
  constructor(
    private readonly authoring: LessonAuthoringService,
    private readonly lessons: LessonsService,
    private readonly items: ItemsService,
    private readonly edits: EditsService,
  ) {}

  @Get()
  @Access('staff')
  @ReturnsPage(ManagedLessonResponse)
  async listAllTaughtLessons(
    @Caller() teacher: Actor,
    @Query() query: TaughtLessonsQuery,
  ): Promise<Page<ManagedLessonResponse>> {
    return (await this.lessons.listTaught(teacher, query)).map(presentManagedLesson);
  }

  @Post()
  @Access('staff')
  @ReturnsCreated(ManagedLessonResponse)
  async createLesson(@Caller() teacher: Actor, @Body() body: CreateLessonRequest): Promise<ManagedLessonResponse> {
    const changes = lessonChangesFrom(body, await this.items.rulesFrom(body));
    return presentManagedLesson(await this.authoring.create(teacher, body.courseId, changes));
  }

  @Get(':id')
  @Access('staff')
  @Returns(ManagedLessonResponse)
  async getTaughtLesson(@Caller() teacher: Actor, @IdParam() id: number): Promise<ManagedLessonResponse> {
    return presentManagedLesson(await this.authoring.getTaught(teacher, id));
  }

  @Put(':id')
  @Access('staff')
  @Returns(ManagedLessonResponse)
  updateLesson(
    @Caller() teacher: Actor,
    @IdParam() id: number,
    @Body() body: UpdateLessonRequest,
  ): Promise<ManagedLessonResponse> {
    return this.edits.save(body, {
      record: `lesson:${id}`,
      read: () => this.getTaughtLesson(teacher, id),
      write: async (changes) =>
        this.authoring.update(teacher, id, lessonChangesFrom(changes, await this.items.rulesFrom(changes))),
    });
  }

  @Delete(':id')
  @Access('staff')
  @ReturnsNothing()
  deleteLesson(@Caller() teacher: Actor, @IdParam() id: number): Promise<void> {
    return this.authoring.remove(teacher, id);
  }
}
