import {
  billingFields,
  dayIn,
  definePhrases,
  documentText,
  toDecimal,
  type Language,
  type MinorUnits,
  type SpreadsheetFormat,
} from '@mirqat/domain';
import { Controller, Get, Query, Res } from '@nestjs/common';
import type { Response } from 'express';
import {
  Access,
  CallerLanguage,
  defineErrors,
  Input,
  Output,
  PageQuery,
  replyWithSpreadsheet,
  Returns,
  ReturnsFile,
  say,
  spreadsheetFormatField,
  type Spreadsheet,
} from '../../../platform';
import { LedgerReportsService } from '../../ledger';
import { BooksCheckService, BooksCheckResponse, GatewayCheckResponse } from './books-check.service';
import { DocumentsService } from '../documents/documents.service';
import type { BillingDocument } from '../documents/document.entity';
import { SiteCalendarService, type Period } from '../../settings';

const headers = definePhrases('documentExport', {
  kind: { ar: 'النوع', en: 'Kind' },
  vat: { ar: 'الضريبة', en: 'VAT' },
});

const errors = defineErrors({
  PERIOD_REVERSED: {
    status: 400,
    field: 'to',
    ar: 'نهاية الفترة قبل بدايتها. صحّح أحد التاريخين.',
    en: 'The period ends before it starts. Correct one of the dates.',
  },
});

/** Days in the site's zone, both included. By default, the month so far. */
class PeriodQuery extends PageQuery {
  @Input(billingFields.from, 'optional') from?: string;
  @Input(billingFields.to, 'optional') to?: string;
}

class DocumentExportQuery extends PeriodQuery {
  @Input(spreadsheetFormatField, 'optional') format?: SpreadsheetFormat;
}

/** Amounts of sales and refunds are without VAT. */
class VatReportResponse {
  @Output() taxedSales!: number;
  @Output() vatOnSales!: number;
  @Output() taxedRefunds!: number;
  @Output() vatOnRefunds!: number;
  @Output() vatDue!: number;
  /** Sales less refunds that carried no VAT. */
  @Output() untaxedSales!: number;
}

@Controller('admin/books')
export class AdminBooksController {
  constructor(
    private readonly ledger: LedgerReportsService,
    private readonly documents: DocumentsService,
    private readonly check: BooksCheckService,
    private readonly calendar: SiteCalendarService,
  ) {}

  @Get('vat')
  @Access('admin')
  @Returns(VatReportResponse)
  async getVatReport(@Query() { from, to }: PeriodQuery): Promise<VatReportResponse> {
    const { taxedSales, vatOnSales, taxedRefunds, vatOnRefunds, untaxedSales } = await this.ledger.vatIn(
      await this.period(from, to),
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

  /** Credit notes are negative here, so that each column sums to the period's figure. */
  @Get('documents')
  @Access('admin')
  @ReturnsFile()
  async exportDocuments(
    @Query() { from, to, format }: DocumentExportQuery,
    @CallerLanguage() language: Language,
    @Res() response: Response,
  ): Promise<void> {
    const signed = ({ kind }: BillingDocument, amount: MinorUnits): number =>
      toDecimal(kind === 'credit_note' ? -amount : amount);
    const sheet: Spreadsheet<BillingDocument> = {
      name: 'documents',
      batches: this.documents.everyIssuedIn(await this.period(from, to)),
      columns: [
        { header: documentText.number, cell: ({ number }) => number },
        { header: headers.kind, cell: ({ kind }) => say(language, documentText[kind]) },
        { header: documentText.issuedAt, cell: ({ issuedAt, timezone }) => dayIn(timezone, issuedAt) },
        { header: documentText.item, cell: ({ titleAr }) => titleAr },
        { header: documentText.net, cell: (row) => signed(row, row.total - row.vat) },
        { header: headers.vat, cell: (row) => signed(row, row.vat) },
        { header: documentText.total, cell: (row) => signed(row, row.total) },
      ],
    };
    await replyWithSpreadsheet(response, sheet, format);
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
    return this.check.ofGateway(await this.period(query.from, query.to), query);
  }

  /** A reversed period would report zeros, which look like an answer. */
  private async period(from: string | undefined, to: string | undefined): Promise<Period> {
    const period = await this.calendar.days(from, to);
    if (period.from >= period.to) throw errors.PERIOD_REVERSED();
    return period;
  }
}
