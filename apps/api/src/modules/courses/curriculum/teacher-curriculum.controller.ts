import { Body, Controller, Delete, Get, Post, Put } from '@nestjs/common';
import {
  Access,
  Caller,
  EditsService,
  IdParam,
  Returns,
  ReturnsCreated,
  ReturnsNothing,
  type Actor,
} from '../../../platform';
import { CoursesService } from '../courses.service';
import { ItemsService } from '../items/items.service';
import {
  CurriculumResponse,
  ManagedSectionResponse,
  presentCurriculum,
  presentManagedSection,
} from './lessons.responses';
import { LessonsService } from './lessons.service';
import { SectionAuthoringService } from './section-authoring.service';
import { sectionChangesFrom, SectionRequest, UpdateSectionRequest } from './lessons.requests';

@Controller('teacher')
export class TeacherCurriculumController {
  constructor(
    private readonly courses: CoursesService,
    private readonly lessons: LessonsService,
    private readonly sections: SectionAuthoringService,
    private readonly items: ItemsService,
    private readonly edits: EditsService,
  ) {}

  /** The curriculum is not paged, because any item can be dragged to any place. */
  @Get('courses/:id/curriculum')
  @Access('staff')
  @Returns(CurriculumResponse)
  async getCurriculum(@Caller() teacher: Actor, @IdParam() id: number): Promise<CurriculumResponse> {
    await this.courses.getViewable(teacher, id);
    return presentCurriculum(await this.sections.list(id), await this.lessons.findAll(id), await this.items.list(id));
  }

  @Post('courses/:id/sections')
  @Access('staff')
  @ReturnsCreated(ManagedSectionResponse)
  async createSection(
    @Caller() teacher: Actor,
    @IdParam() id: number,
    @Body() body: SectionRequest,
  ): Promise<ManagedSectionResponse> {
    return presentManagedSection(await this.sections.create(teacher, id, sectionChangesFrom(body)));
  }

  @Put('sections/:id')
  @Access('staff')
  @Returns(ManagedSectionResponse)
  updateSection(
    @Caller() teacher: Actor,
    @IdParam() id: number,
    @Body() body: UpdateSectionRequest,
  ): Promise<ManagedSectionResponse> {
    return this.edits.save(body, {
      record: `section:${id}`,
      read: async () => presentManagedSection(await this.sections.getTaught(teacher, id)),
      write: (changes) => this.sections.update(teacher, id, sectionChangesFrom(changes)),
    });
  }

  @Delete('sections/:id')
  @Access('staff')
  @ReturnsNothing()
  deleteSection(@Caller() teacher: Actor, @IdParam() id: number): Promise<void> {
    return this.sections.remove(teacher, id);
  }
}
