import { Controller, Get, Query, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Response } from 'express';
import { Access, Caller, IdParam, Returns, ReturnsFile, type Actor } from '../../platform';
import { DocumentPdfsService } from './document-pdfs.service';
import { DocumentsService } from './documents.service';
import { invoiceErrors } from './invoices.errors';
import { DocumentQuery } from './invoices.requests';
import { InvoiceResponse, presentDocument } from './invoices.responses';

/** A document changes only with its order, so the client refreshes the two together. */
@ApiTags('MyOrders')
@Controller('user/orders/:id/invoice')
export class MyInvoicesController {
  constructor(
    private readonly documents: DocumentsService,
    private readonly pdfs: DocumentPdfsService,
  ) {}

  /** A receipt until the site has a VAT number, and a simplified tax invoice from then on. */
  @Get()
  @Access('signed-in')
  @Returns(InvoiceResponse)
  async getMyInvoice(@Caller() buyer: Actor, @IdParam() id: number): Promise<InvoiceResponse> {
    await this.documents.owners.get('orders').requireOwn(buyer.id, id);
    const [sale, ...creditNotes] = await Promise.all((await this.documents.listOf(id)).map(presentDocument));
    if (!sale) throw invoiceErrors.DOCUMENT_NOT_FOUND();
    return { ...sale, creditNotes };
  }

  @Get('pdf')
  @Access('signed-in')
  @ReturnsFile()
  async getMyInvoicePdf(
    @Caller() buyer: Actor,
    @IdParam() id: number,
    @Query() { number }: DocumentQuery,
    @Res() response: Response,
  ): Promise<void> {
    await this.documents.owners.get('orders').requireOwn(buyer.id, id);
    await this.pdfs.reply(response, id, number);
  }
}
