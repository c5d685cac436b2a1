import { toDecimal } from '@mirqat/domain';
import { Controller, Get, Query } from '@nestjs/common';
import { Access, Returns } from '../../../platform';
import { periodOf, PeriodQuery } from '../../invoices';
import { LedgerReportsService } from '../../ledger';
import { SiteCalendarService } from '../../settings';
import { BooksCheckService } from './books-check.service';
import { BooksCheckResponse, GatewayCheckResponse, VatReportResponse } from './books.responses';

@Controller('admin/books')
export class AdminBooksController {
  constructor(
    private readonly ledger: LedgerReportsService,
    private readonly check: BooksCheckService,
    private readonly calendar: SiteCalendarService,
  ) {}

  @Get('vat')
  @Access('admin')
  @Returns(VatReportResponse)
  async getVatReport(@Query() query: PeriodQuery): Promise<VatReportResponse> {
    const { taxedSales, vatOnSales, taxedRefunds, vatOnRefunds, untaxedSales } = await this.ledger.vatIn(
      await periodOf(query, this.calendar),
    );
    return {
      taxedSales: toDecimal(taxedSales),
      vatOnSales: toDecimal(vatOnSales),
      taxedRefunds: toDecimal(taxedRefunds),
      vatOnRefunds: toDecimal(vatOnRefunds),
      vatDue: toDecimal(vatOnSales - vatOnRefunds),
      untaxedSales: toDecimal(untaxedSales),
    };
  }

  @Get('check')
  @Access('admin')
  @Returns(BooksCheckResponse)
  checkBooks(): Promise<BooksCheckResponse> {
    return this.check.ofOurOwn();
  }

  @Get('gateway-check')
  @Access('admin')
  @Returns(GatewayCheckResponse)
  async checkGateway(@Query() query: PeriodQuery): Promise<GatewayCheckResponse> {
    return this.check.ofGateway(await periodOf(query, this.calendar), query);
  }
}
