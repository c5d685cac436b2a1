import { BANK_FILE_MB } from '@mirqat/domain';
import { Body, Controller, Get, Post, Query, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Response } from 'express';
import {
  Access,
  Caller,
  CallerAsReader,
  ReceivesUpload,
  Returns,
  ReturnsFile,
  Upload,
  type Actor,
  type RateLimit,
  type Reader,
  type ReceivedFile,
} from '../../../platform';
import { BankFilter } from '../bank/bank.requests';
import { BankExportService } from './bank-export.service';
import { BankImportService } from './bank-import.service';
import { BankImportRequest } from './transfer.requests';
import { BankImportResponse, presentBankImport } from './transfer.responses';

/** A preview takes no quota, so nothing else bounds the reading that one teacher can ask for. */
const IMPORTS: RateLimit = { name: 'bank-imports', attempts: 100, perSeconds: 10 * 60 };

@ApiTags('TeacherBank')
@Controller('teacher/bank')
export class BankTransferController {
  constructor(
    private readonly imports: BankImportService,
    private readonly exporting: BankExportService,
  ) {}

  /** Reads Word, Moodle XML, GIFT, Aiken, CSV or xlsx. A question that the course already has is not added again. */
  @Post('import')
  @Access('staff')
  @ReceivesUpload({ fields: ['file'], maxMegabytes: BANK_FILE_MB, rate: IMPORTS, body: BankImportRequest })
  @Returns(BankImportResponse)
  async importToBank(
    @Caller() teacher: Actor,
    @Body() body: BankImportRequest,
    @Upload() file: ReceivedFile | null,
    @CallerAsReader() reader: Reader,
  ): Promise<BankImportResponse> {
    return presentBankImport(await this.imports.import(teacher, body, file), reader);
  }

  /** Moodle XML. More than one file may hold comes as a zip of several. */
  @Get('export')
  @Access('staff')
  @ReturnsFile()
  exportBank(@Caller() teacher: Actor, @Query() filter: BankFilter, @Res() response: Response): Promise<void> {
    return this.exporting.send(teacher, filter, response);
  }
}
