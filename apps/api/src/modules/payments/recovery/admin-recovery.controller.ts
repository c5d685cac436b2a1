import { Body, Controller, Get, Post, Query } from '@nestjs/common';
import {
  Access,
  Caller,
  IdParam,
  PageQuery,
  ReasonRequest,
  ReturnsNothing,
  ReturnsOrNull,
  ReturnsPage,
  type Actor,
  type Page,
} from '../../../platform';
import { MissingRecordResponse, presentRestore, RestoreResponse } from './recovery.responses';
import { EnterRecordRequest } from './recovery.requests';
import { MissingRecordsService } from './missing-records.service';

/** What the books lack after a restore. */
@Controller('admin/books')
export class AdminRecoveryController {
  constructor(private readonly records: MissingRecordsService) {}

  @Get('last-restore')
  @Access('admin')
  @ReturnsOrNull(RestoreResponse)
  async getLastRestore(): Promise<RestoreResponse | null> {
    const restore = await this.records.lastRestore();
    return restore && presentRestore(restore);
  }

  @Get('missing-records')
  @Access('admin')
  @ReturnsPage(MissingRecordResponse)
  listMissingRecords(@Query() query: PageQuery): Promise<Page<MissingRecordResponse>> {
    return this.records.list(query);
  }

  @Post('missing-records/:id/record')
  @Access('admin')
  @ReturnsNothing()
  enterMissingRecord(@Caller() admin: Actor, @IdParam() id: number, @Body() body: EnterRecordRequest): Promise<void> {
    return this.records.record(admin, id, body.email);
  }

  @Post('missing-records/:id/close')
  @Access('admin')
  @ReturnsNothing()
  closeMissingRecord(@Caller() admin: Actor, @IdParam() id: number, @Body() { reason }: ReasonRequest): Promise<void> {
    return this.records.close(admin, id, reason);
  }
}
