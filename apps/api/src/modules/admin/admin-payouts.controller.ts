import { billingFields, definePhrases, ibanField, toDecimal } from '@mirqat/domain';
import { Body, Controller, Get, Post, Query, Res } from '@nestjs/common';
import type { Response } from 'express';
import {
  Access,
  Caller,
  ExportQuery,
  IdParam,
  Input,
  replyWithSpreadsheet,
  Returns,
  ReturnsFile,
  ReturnsPage,
  type Actor,
  type Page,
  type Spreadsheet,
} from '../../platform';
import { PayoutListQuery, PayoutResponse, Payouts, presentPayout, type Payout } from '../ledger';
import { ReasonRequest } from '../payments';

const headers = definePhrases('payoutExport', {
  reference: { ar: 'المرجع', en: 'Reference' },
  currency: { ar: 'العملة', en: 'Currency' },
});

class MarkPaidRequest {
  @Input(billingFields.reference, 'optional') reference?: string;
}

@Controller('admin/payouts')
export class AdminPayoutsController {
  constructor(private readonly payouts: Payouts) {}

  @Get()
  @Access('admin')
  @ReturnsPage(PayoutResponse)
  async listAllPayouts(@Query() query: PayoutListQuery): Promise<Page<PayoutResponse>> {
    return (await this.payouts.list(query)).map(presentPayout);
  }

  /** Those that are approved and not yet marked paid. */
  @Get('export')
  @Access('admin')
  @ReturnsFile()
  exportPayouts(@Query() { format }: ExportQuery, @Res() response: Response): Promise<void> {
    const sheet: Spreadsheet<Payout> = {
      name: 'payouts',
      batches: this.payouts.everyApproved(),
      columns: [
        { header: billingFields.accountHolder.label, cell: ({ holderName }) => holderName },
        { header: ibanField.label, cell: ({ iban }) => iban },
        { header: billingFields.amount.label, cell: ({ amount }) => toDecimal(amount) },
        { header: headers.currency, cell: ({ currency }) => currency },
        { header: headers.reference, cell: ({ id }) => `PAYOUT-${id}` },
      ],
    };
    return replyWithSpreadsheet(response, sheet, format);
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
