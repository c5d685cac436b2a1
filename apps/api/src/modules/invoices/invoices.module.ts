import { Module } from '@nestjs/common';
import { SettingsModule } from '../settings';
import { AdminInvoicesController } from './admin-invoices.controller';
import { DocumentExportsController } from './document-exports.controller';
import { DocumentNumbersService } from './document-numbers.service';
import { DocumentPdfsService } from './document-pdfs.service';
import { DocumentsService } from './documents.service';
import { MyInvoicesController } from './my-invoices.controller';

@Module({
  imports: [SettingsModule],
  controllers: [MyInvoicesController, AdminInvoicesController, DocumentExportsController],
  providers: [DocumentsService, DocumentNumbersService, DocumentPdfsService],
  exports: [DocumentsService, DocumentNumbersService],
})
export class InvoicesModule {}
