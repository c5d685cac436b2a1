import { Body, Controller, Delete, Get, Post, Put, Query } from '@nestjs/common';
import {
  Access,
  Caller,
  IdParam,
  Returns,
  ReturnsCreated,
  ReturnsNothing,
  ReturnsPage,
  SafeToRetry,
  type Actor,
  type Page,
} from '../../../platform';
import { BankQuestionsService } from './bank-questions.service';
import {
  BankFilter,
  BankListQuery,
  BankSkillsQuery,
  BulkEditRequest,
  BulkTransferRequest,
  CreateBankQuestionRequest,
  PassageListQuery,
  RenameSkillRequest,
  RewritePassageRequest,
  SelectionRequest,
  UpdateBankQuestionRequest,
} from './bank.requests';
import {
  BankQuestionResponse,
  BankSkillResponse,
  BulkResultResponse,
  PassageResponse,
  SelectionResponse,
} from './bank.responses';
import { BulkEditsService } from './bulk-edits.service';
import { PassagesService } from './passages.service';
import { SkillsService } from './skills.service';

@Controller('teacher/bank')
export class TeacherBankController {
  constructor(
    private readonly questions: BankQuestionsService,
    private readonly bulk: BulkEditsService,
    private readonly skills: SkillsService,
    private readonly passages: PassagesService,
  ) {}

  @Get('questions')
  @Access('staff')
  @ReturnsPage(BankQuestionResponse)
  listBankQuestions(@Caller() teacher: Actor, @Query() query: BankListQuery): Promise<Page<BankQuestionResponse>> {
    return this.questions.list(teacher, query);
  }

  @Post('questions')
  @Access('staff')
  @ReturnsCreated(BankQuestionResponse)
  createBankQuestion(@Caller() teacher: Actor, @Body() body: CreateBankQuestionRequest): Promise<BankQuestionResponse> {
    return this.questions.create(teacher, body);
  }

  @Get('questions/:id')
  @Access('staff')
  @Returns(BankQuestionResponse)
  getBankQuestion(@Caller() teacher: Actor, @IdParam() id: number): Promise<BankQuestionResponse> {
    return this.questions.get(teacher, id);
  }

  @Put('questions/:id')
  @Access('staff')
  @Returns(BankQuestionResponse)
  updateBankQuestion(
    @Caller() teacher: Actor,
    @IdParam() id: number,
    @Body() body: UpdateBankQuestionRequest,
  ): Promise<BankQuestionResponse> {
    return this.questions.update(teacher, id, body);
  }

  @Delete('questions/:id')
  @Access('staff')
  @ReturnsNothing()
  deleteBankQuestion(@Caller() teacher: Actor, @IdParam() id: number): Promise<void> {
    return this.questions.remove(teacher, id);
  }

  /** Counts what a change to many questions would reach. */
  @Get('selection')
  @Access('staff')
  @Returns(SelectionResponse)
  getBankSelection(@Caller() teacher: Actor, @Query() filter: BankFilter): Promise<SelectionResponse> {
    return this.bulk.describe(teacher, filter);
  }

  @Post('selection/edit')
  @Access('staff')
  @SafeToRetry()
  @Returns(BulkResultResponse)
  editBankSelection(@Caller() teacher: Actor, @Body() body: BulkEditRequest): Promise<BulkResultResponse> {
    return this.bulk.edit(teacher, body);
  }

  @Post('selection/move')
  @Access('staff')
  @SafeToRetry()
  @Returns(BulkResultResponse)
  moveBankSelection(@Caller() teacher: Actor, @Body() body: BulkTransferRequest): Promise<BulkResultResponse> {
    return this.bulk.move(teacher, body);
  }

  @Post('selection/copy')
  @Access('staff')
  @SafeToRetry()
  @Returns(BulkResultResponse)
  copyBankSelection(@Caller() teacher: Actor, @Body() body: BulkTransferRequest): Promise<BulkResultResponse> {
    return this.bulk.copy(teacher, body);
  }

  @Post('selection/delete')
  @Access('staff')
  @SafeToRetry()
  @Returns(BulkResultResponse)
  deleteBankSelection(@Caller() teacher: Actor, @Body() body: SelectionRequest): Promise<BulkResultResponse> {
    return this.bulk.remove(teacher, body);
  }

  @Get('skills')
  @Access('staff')
  @Returns([BankSkillResponse])
  listBankSkills(@Caller() teacher: Actor, @Query() query: BankSkillsQuery): Promise<BankSkillResponse[]> {
    return this.skills.list(teacher, query);
  }

  @Post('skills/rename')
  @Access('staff')
  @SafeToRetry()
  @Returns(BankSkillResponse)
  renameBankSkill(@Caller() teacher: Actor, @Body() body: RenameSkillRequest): Promise<BankSkillResponse> {
    return this.skills.rename(teacher, body);
  }

  @Get('passages')
  @Access('staff')
  @ReturnsPage(PassageResponse)
  listBankPassages(@Caller() teacher: Actor, @Query() query: PassageListQuery): Promise<Page<PassageResponse>> {
    return this.passages.list(teacher, query);
  }

  /** Changes it in every question of the course that has it. */
  @Post('passages/rewrite')
  @Access('staff')
  @SafeToRetry()
  @Returns(BulkResultResponse)
  rewriteBankPassage(@Caller() teacher: Actor, @Body() body: RewritePassageRequest): Promise<BulkResultResponse> {
    return this.passages.rewrite(teacher, body);
  }
}
