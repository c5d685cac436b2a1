import { Controller, Get, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Access, Caller, PageQuery, Returns, ReturnsPage, type Actor, type Page } from '../../../platform';
import { EarningResponse, EarningsResponse } from './earnings.responses';
import { EarningsService } from './earnings.service';

/** A teacher's earnings. The tag makes the client refresh them with the teacher's dashboard. */
@ApiTags('TeacherDashboard')
@Controller('teacher')
export class TeacherEarningsController {
  constructor(private readonly earnings: EarningsService) {}

  @Get('earnings')
  @Access('teacher')
  @Returns(EarningsResponse)
  getEarnings(@Caller() teacher: Actor): Promise<EarningsResponse> {
    return this.earnings.ofTeacher(teacher.id);
  }

  @Get('earnings/transactions')
  @Access('teacher')
  @ReturnsPage(EarningResponse)
  listEarningTransactions(@Caller() teacher: Actor, @Query() query: PageQuery): Promise<Page<EarningResponse>> {
    return this.earnings.transactionsOf(teacher.id, query);
  }
}
