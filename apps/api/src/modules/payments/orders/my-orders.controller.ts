import type { Language } from '@mirqat/domain';
import { Body, Controller, Get, Post, Query, Res } from '@nestjs/common';
import type { Response } from 'express';
import {
  Access,
  Caller,
  CallerLanguage,
  ClockService,
  IdParam,
  ReasonRequest,
  Returns,
  ReturnsFile,
  ReturnsPage,
  type Actor,
  type Page,
} from '../../../platform';
import { CheckoutService } from '../checkout/checkout.service';
import { DocumentPdfsService } from '../documents/document-pdfs.service';
import { InvoiceResponse, presentDocument } from '../documents/documents.responses';
import { DocumentsService } from '../documents/documents.service';
import { OrdersService } from './orders.service';
import { paymentErrors } from '../payments.errors';
import { DocumentQuery, OrderListQuery } from '../payments.requests';
import { OrderResponse, presentOrder } from '../payments.responses';
import { RefundsService } from '../refunds/refunds.service';

@Controller('user/orders')
export class MyOrdersController {
  constructor(
    private readonly orders: OrdersService,
    private readonly checkout: CheckoutService,
    private readonly refunds: RefundsService,
    private readonly documents: DocumentsService,
    private readonly pdfs: DocumentPdfsService,
    private readonly clock: ClockService,
  ) {}

  @Get()
  @Access('signed-in')
  @ReturnsPage(OrderResponse)
  async listMyOrders(
    @Caller() buyer: Actor,
    @Query() query: OrderListQuery,
    @CallerLanguage() language: Language,
  ): Promise<Page<OrderResponse>> {
    return (await this.orders.list(query, buyer.id)).map((order) => presentOrder(order, language, this.clock.now()));
  }

  @Get(':id')
  @Access('signed-in')
  @Returns(OrderResponse)
  async getMyOrder(
    @Caller() buyer: Actor,
    @IdParam() id: number,
    @CallerLanguage() language: Language,
  ): Promise<OrderResponse> {
    return presentOrder(await this.orders.get({ id, buyerId: buyer.id }), language, this.clock.now());
  }

  /** Gives up a payment that waits for 3-D Secure. An order that is already decided comes back as it is. */
  @Post(':id/cancel')
  @Access('signed-in')
  @Returns(OrderResponse)
  async cancelPayment(
    @Caller() buyer: Actor,
    @IdParam() id: number,
    @CallerLanguage() language: Language,
  ): Promise<OrderResponse> {
    return presentOrder(await this.checkout.cancel(buyer.id, id), language, this.clock.now());
  }

  @Post(':id/refund-request')
  @Access('signed-in')
  @Returns(OrderResponse)
  async requestRefund(
    @Caller() buyer: Actor,
    @IdParam() id: number,
    @Body() { reason }: ReasonRequest,
    @CallerLanguage() language: Language,
  ): Promise<OrderResponse> {
    return presentOrder(await this.refunds.request(buyer, id, reason), language, this.clock.now());
  }

  /** A receipt until the site has a VAT number, and a simplified tax invoice from then on. */
  @Get(':id/invoice')
  @Access('signed-in')
  @Returns(InvoiceResponse)
  async getMyInvoice(@Caller() buyer: Actor, @IdParam() id: number): Promise<InvoiceResponse> {
    await this.orders.get({ id, buyerId: buyer.id });
    const [sale, ...creditNotes] = await Promise.all((await this.documents.listOf(id)).map(presentDocument));
    if (!sale) throw paymentErrors.DOCUMENT_NOT_FOUND();
    return { ...sale, creditNotes };
  }

  @Get(':id/invoice/pdf')
  @Access('signed-in')
  @ReturnsFile()
  async getMyInvoicePdf(
    @Caller() buyer: Actor,
    @IdParam() id: number,
    @Query() { number }: DocumentQuery,
    @Res() response: Response,
  ): Promise<void> {
    await this.orders.get({ id, buyerId: buyer.id });
    await this.pdfs.reply(response, id, number);
  }
}
