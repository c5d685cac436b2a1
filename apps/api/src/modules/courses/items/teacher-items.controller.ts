import { Body, Controller, Get, Put } from '@nestjs/common';
import { Access, Caller, EditsService, IdParam, Returns, type Actor } from '../../../platform';
import { CoursesService } from '../courses.service';
import { ItemAuthoringService } from './item-authoring.service';
import { CompletionRequest, UpdateItemRequest } from './items.requests';
import { CompletionResponse, ManagedItemResponse, presentCompletion, presentManagedItem } from './items.responses';
import { ItemsService } from './items.service';

@Controller('teacher')
export class TeacherItemsController {
  constructor(
    private readonly courses: CoursesService,
    private readonly items: ItemsService,
    private readonly authoring: ItemAuthoringService,
    private readonly edits: EditsService,
  ) {}

  /** Moves an item of any kind, or changes its rules. */
  @Put('items/:id')
  @Access('staff')
  @Returns(ManagedItemResponse)
  updateItem(
    @Caller() teacher: Actor,
    @IdParam() id: number,
    @Body() body: UpdateItemRequest,
  ): Promise<ManagedItemResponse> {
    return this.edits.save(body, {
      record: `item:${id}`,
      read: async () => presentManagedItem(await this.authoring.getTaught(teacher, id)),
      write: async (changes) =>
        this.authoring.update(teacher, id, { ...(await this.items.rulesFrom(changes)), position: changes.order }),
    });
  }

  @Get('courses/:id/completion')
  @Access('staff')
  @Returns(CompletionResponse)
  async getCompletion(@Caller() teacher: Actor, @IdParam() id: number): Promise<CompletionResponse> {
    return presentCompletion(await this.courses.getTaught(teacher, id));
  }

  @Put('courses/:id/completion')
  @Access('staff')
  @Returns(CompletionResponse)
  updateCompletion(
    @Caller() teacher: Actor,
    @IdParam() id: number,
    @Body() body: CompletionRequest,
  ): Promise<CompletionResponse> {
    return this.edits.save(body, {
      record: `completion:${id}`,
      read: () => this.getCompletion(teacher, id),
      write: (changes) => this.authoring.setCompletion(teacher, id, changes),
    });
  }
}
