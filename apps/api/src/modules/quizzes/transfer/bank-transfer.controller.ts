import { BANK_FILE_MB } from '@mirqat/domain';
import { Body, Controller, Post } from '@nestjs/common';
import {
  Access,
  Caller,
  CallerAsReader,
  ReceivesUpload,
  Returns,
  Upload,
  type Actor,
  type RateLimit,
  type Reader,
  type ReceivedFile,
} from '../../../platform';
import { BankImportService } from './bank-import.service';
import { BankImportRequest } from './transfer.requests';
import { BankImportResponse, presentBankImport } from './transfer.responses';

/** A preview takes no quota, so nothing else bounds the reading that one teacher can ask for. */
const IMPORTS: RateLimit = { name: 'bank-imports', attempts: 100, perSeconds: 10 * 60 };

@Controller('teacher/bank')
export class BankTransferController {
  constructor(private readonly imports: BankImportService) {}

  /** Reads Word, Moodle XML, GIFT, Aiken, CSV or xlsx. A question that the course already has is not added again. */
  @Post('import')
  @Access('teacher')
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
}
