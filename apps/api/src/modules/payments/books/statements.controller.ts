import { Controller, Get, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Access, Caller, PageQuery, ReturnsPage, type Actor, type Page } from '../../../platform';
import { StatementLineResponse } from './books.responses';
import { StatementsService } from './statements.service';

/** A statement shows payouts beside sales, so the client refreshes it with the teacher's payouts. */
@ApiTags('TeacherPayouts')
@Controller('teacher')
export class StatementsController {
  constructor(private readonly statements: StatementsService) {}

  @Get('statement')
  @Access('teacher')
  @ReturnsPage(StatementLineResponse)
  listStatementLines(@Caller() teacher: Actor, @Query() query: PageQuery): Promise<Page<StatementLineResponse>> {
    return this.statements.of(teacher.id, query);
  }
}
