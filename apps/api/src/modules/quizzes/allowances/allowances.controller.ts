import { Body, Controller, Get, Put, Query } from '@nestjs/common';
import {
  Access,
  Caller,
  EditsService,
  IdParam,
  PageQuery,
  Returns,
  ReturnsPage,
  type Actor,
  type Page,
} from '../../../platform';
import { AllowanceRequest } from './allowances.requests';
import { AllowanceResponse, presentAllowance } from './allowances.responses';
import { AllowancesService } from './allowances.service';

@Controller('teacher/quizzes/:id/allowances')
export class AllowancesController {
  constructor(
    private readonly allowances: AllowancesService,
    private readonly edits: EditsService,
  ) {}

  @Get()
  @Access('staff')
  @ReturnsPage(AllowanceResponse)
  async listAllowances(
    @Caller() teacher: Actor,
    @IdParam() id: number,
    @Query() query: PageQuery,
  ): Promise<Page<AllowanceResponse>> {
    return (await this.allowances.list(teacher, id, query)).map(presentAllowance);
  }

  /** Zeros for a student who has been given nothing. */
  @Get(':userId')
  @Access('staff')
  @Returns(AllowanceResponse)
  async getAllowance(
    @Caller() teacher: Actor,
    @IdParam() id: number,
    @IdParam('userId') userId: number,
  ): Promise<AllowanceResponse> {
    return presentAllowance(await this.allowances.get(teacher, id, userId));
  }

  /** The numbers are totals, so sending them twice gives nothing twice. */
  @Put(':userId')
  @Access('staff')
  @Returns(AllowanceResponse)
  setAllowance(
    @Caller() teacher: Actor,
    @IdParam() id: number,
    @IdParam('userId') userId: number,
    @Body() body: AllowanceRequest,
  ): Promise<AllowanceResponse> {
    return this.edits.save(body, {
      record: `allowance:${id}:${userId}`,
      read: () => this.getAllowance(teacher, id, userId),
      write: (changes) => this.allowances.set(teacher, id, userId, changes),
    });
  }
}
