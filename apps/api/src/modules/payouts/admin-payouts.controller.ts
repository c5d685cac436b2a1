import { billingFields, definePhrases, ibanField, payoutReference, toDecimal } from '@mirqat/domain';
import { Body, Controller, Get, Post, Query, Res } from '@nestjs/common';
import type { Response } from 'express';
import {
  Access,
  Caller,
  ExportQuery,
  IdParam,
  PageQuery,
  ReasonRequest,
  replyWithSpreadsheet,
  Returns,
  ReturnsFile,
  ReturnsPage,
  type Actor,
  type Page,
  type Row,
  type Spreadsheet,
} from '../../platform';
import { PayoutBatchesService } from './payout-batches.service';
import { MarkPaidRequest, PayoutListQuery } from './payouts.requests';
import { PayoutBatchResponse, PayoutExportResponse, PayoutResponse, presentPayout } from './payouts.responses';
import { PayoutsService } from './payouts.service';

const headers = definePhrases('payoutExport', {
  reference: { ar: 'المرجع', en: 'Reference' },
  currency: { ar: 'العملة', en: 'Currency' },
});

@Controller('admin/payouts')
export class AdminPayoutsController {
  constructor(
    private readonly payouts: PayoutsService,
    private readonly batches: PayoutBatchesService,
  ) {}

  @Get()
  @Access('admin')
  @ReturnsPage(PayoutResponse)
  async listAllPayouts(@Query() query: PayoutListQuery): Promise<Page<PayoutResponse>> {
    return (await this.payouts.list(query)).map(presentPayout);
  }

  /** Puts those that are approved, and in no batch yet, into a new one. */
  @Post('export')
  @Access('admin')
  @Returns(PayoutExportResponse)
  exportPayouts(@Caller() admin: Actor): Promise<PayoutExportResponse> {
    return this.batches.export(admin);
  }

  @Get('batches')
  @Access('admin')
  @ReturnsPage(PayoutBatchResponse)
  listPayoutBatches(@Query() query: PageQuery): Promise<Page<PayoutBatchResponse>> {
    return this.batches.list(query);
  }

  /** The batch's payouts that are not yet marked paid or failed. */
  @Get('batches/:id/file')
  @Access('admin')
  @ReturnsFile()
  async downloadPayoutBatch(
    @Caller() admin: Actor,
    @IdParam() batchId: number,
    @Query() { format }: ExportQuery,
    @Res() response: Response,
  ): Promise<void> {
    const sheet: Spreadsheet<Row<'payouts'>> = {
      name: `payouts-${batchId}`,
      batches: await this.batches.download(admin, batchId),
      columns: [
        { header: billingFields.accountHolder.label, cell: ({ holderName }) => holderName },
        { header: ibanField.label, cell: ({ iban }) => iban },
        { header: billingFields.amount.label, cell: ({ amount }) => toDecimal(amount) },
        { header: headers.currency, cell: ({ currency }) => currency },
        { header: headers.reference, cell: ({ id }) => payoutReference(id) },
      ],
    };
    await replyWithSpreadsheet(response, sheet, format);
  }

  @Post(':id/approve')
  @Access('admin')
  @Returns(PayoutResponse)
  async approvePayout(@Caller() admin: Actor, @IdParam() id: number): Promise<PayoutResponse> {
    return presentPayout(await this.payouts.move(admin, id, 'approved', null));
  }

  @Post(':id/paid')
  @Access('admin')
  @Returns(PayoutResponse)
  async markPayoutPaid(
    @Caller() admin: Actor,
    @IdParam() id: number,
    @Body() { reference }: MarkPaidRequest,
  ): Promise<PayoutResponse> {
    return presentPayout(await this.payouts.move(admin, id, 'paid', reference ?? null));
  }

  /** Declines a request, or records a transfer that did not go through. */
  @Post(':id/failed')
  @Access('admin')
  @Returns(PayoutResponse)
  async markPayoutFailed(
    @Caller() admin: Actor,
    @IdParam() id: number,
    @Body() { reason }: ReasonRequest,
  ): Promise<PayoutResponse> {
    return presentPayout(await this.payouts.move(admin, id, 'failed', reason));
  }
}
