import { Body, Controller, Delete, Get, Post, Put } from '@nestjs/common';
import { Access, Caller, IdParam, Returns, ReturnsCreated, ReturnsNothing, type Actor } from '../../platform';
import {
  CoursesService,
  CurriculumResponse,
  LessonsService,
  presentCurriculum,
  presentSection,
  SectionAuthoring,
  sectionChangesFrom,
  SectionRequest,
  SectionResponse,
} from '../courses';

@Controller('teacher')
export class TeacherCurriculumController {
  constructor(
    private readonly courses: CoursesService,
    private readonly lessons: LessonsService,
    private readonly sections: SectionAuthoring,
  ) {}

  /** Whole, not paged: any lesson can be dragged to any place. */
  @Get('courses/:id/curriculum')
  @Access('teacher')
  @Returns(CurriculumResponse)
  async getCurriculum(@Caller() teacher: Actor, @IdParam() id: number): Promise<CurriculumResponse> {
    await this.courses.getTaught(teacher, id);
    return presentCurriculum(await this.sections.list(id), await this.lessons.findAll(id));
  }

  @Post('courses/:id/sections')
  @Access('teacher')
  @ReturnsCreated(SectionResponse)
  async createSection(
    @Caller() teacher: Actor,
    @IdParam() id: number,
    @Body() body: SectionRequest,
  ): Promise<SectionResponse> {
    return presentSection(await this.sections.create(teacher, id, sectionChangesFrom(body)));
  }

  @Put('sections/:id')
  @Access('teacher')
  @Returns(SectionResponse)
  async updateSection(
    @Caller() teacher: Actor,
    @IdParam() id: number,
    @Body() body: SectionRequest,
  ): Promise<SectionResponse> {
    return presentSection(await this.sections.update(teacher, id, sectionChangesFrom(body)));
  }

  @Delete('sections/:id')
  @Access('teacher')
  @ReturnsNothing()
  deleteSection(@Caller() teacher: Actor, @IdParam() id: number): Promise<void> {
    return this.sections.remove(teacher, id);
  }
}
