import { Controller, Get, Query, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Response } from 'express';
import { Access, IdParam, ReturnsFile } from '../../platform';
import { DocumentPdfsService } from './document-pdfs.service';
import { DocumentQuery } from './invoices.requests';

/** A document changes only with its order, so the client refreshes the two together. */
@ApiTags('AdminOrders')
@Controller('admin/orders/:id/invoice')
export class AdminInvoicesController {
  constructor(private readonly pdfs: DocumentPdfsService) {}

  @Get('pdf')
  @Access('admin')
  @ReturnsFile()
  getAnyInvoicePdf(
    @IdParam() id: number,
    @Query() { number }: DocumentQuery,
    @Res() response: Response,
  ): Promise<void> {
    return this.pdfs.reply(response, id, number);
  }
}
