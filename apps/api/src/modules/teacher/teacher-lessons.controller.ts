import { Body, Controller, Delete, Get, Post, Put } from '@nestjs/common';
import { Access, Caller, IdParam, Returns, ReturnsCreated, ReturnsNothing, type Actor } from '../../platform';
import {
  CreateLessonRequest,
  LessonAuthoring,
  lessonChangesFrom,
  ManagedLessonResponse,
  presentManagedLesson,
  UpdateLessonRequest,
} from '../courses';

@Controller('teacher/lessons')
export class TeacherLessonsController {
  constructor(private readonly authoring: LessonAuthoring) {}

  @Post()
  @Access('teacher')
  @ReturnsCreated(ManagedLessonResponse)
  async createLesson(@Caller() teacher: Actor, @Body() body: CreateLessonRequest): Promise<ManagedLessonResponse> {
    return presentManagedLesson(await this.authoring.create(teacher, body.courseId, lessonChangesFrom(body)));
  }

  @Get(':id')
  @Access('teacher')
  @Returns(ManagedLessonResponse)
  async getTaughtLesson(@Caller() teacher: Actor, @IdParam() id: number): Promise<ManagedLessonResponse> {
    return presentManagedLesson(await this.authoring.getTaught(teacher, id));
  }

  @Put(':id')
  @Access('teacher')
  @Returns(ManagedLessonResponse)
  async updateLesson(
    @Caller() teacher: Actor,
    @IdParam() id: number,
    @Body() body: UpdateLessonRequest,
  ): Promise<ManagedLessonResponse> {
    return presentManagedLesson(await this.authoring.update(teacher, id, lessonChangesFrom(body)));
  }

  @Delete(':id')
  @Access('teacher')
  @ReturnsNothing()
  deleteLesson(@Caller() teacher: Actor, @IdParam() id: number): Promise<void> {
    return this.authoring.remove(teacher, id);
  }
}
