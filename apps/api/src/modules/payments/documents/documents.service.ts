import { definePhrases, documentText, splitSale, type MinorUnits } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { And, LessThan, MoreThanOrEqual } from 'typeorm';
import { ClockService, DatabaseService, inBatchesOld, say } from '../../../platform';
import { titleValue } from '../../courses';
import { moneyValue, NotificationsService, type NotificationContent } from '../../notifications';
import { SettingsService, type Period } from '../../settings';
import type { Order } from '../orders/order.entity';
import { paymentErrors } from '../payments.errors';
import { takeNumber } from '../recovery/document-numbers';
import type { Refund } from '../refunds/refund.entity';
import { BillingDocument } from './document.entity';

const text = definePhrases('documentNotices', {
  atGateway: { ar: 'استرداد عبر بوابة الدفع', en: 'Refunded at the gateway' },
  title: { ar: 'تم الدفع بنجاح', en: 'Payment succeeded' },
  body: {
    ar: '{{kind}} {{number}}\nعن «{{title}}»\nالإجمالي: {{total}}\nرقم العملية: {{transaction}}',
    en: '{{kind}} {{number}}\nFor “{{title}}”\nTotal: {{total}}\nTransaction: {{transaction}}',
  },
  bodyWithVat: {
    ar: '{{kind}} {{number}}\nعن «{{title}}»\nالإجمالي: {{total}}، منها {{vat}} ضريبة قيمة مضافة\nالبائع: {{seller}}، الرقم الضريبي {{vatNumber}}\nرقم العملية: {{transaction}}',
    en: '{{kind}} {{number}}\nFor “{{title}}”\nTotal: {{total}}, of which VAT is {{vat}}\nSeller: {{seller}}, VAT number {{vatNumber}}\nTransaction: {{transaction}}',
  },
  open: { ar: 'اعرض المستند ونزّله', en: 'View and download it' },
});

type Draft = Omit<BillingDocument, 'id' | 'series' | 'sequence' | 'number' | 'order' | 'issuedAt' | 'timezone'>;

function issuedNotification(document: BillingDocument): NotificationContent {
  const { kind, number, currency, vatNumber, orderId } = document;
  return {
    title: text.title,
    body: vatNumber ? text.bodyWithVat : text.body,
    values: {
      kind: { ar: say('ar', documentText[kind]), en: say('en', documentText[kind]) },
      number,
      title: titleValue(document),
      total: moneyValue(document.total, currency),
      vat: moneyValue(document.vat, currency),
      seller: document.sellerName,
      vatNumber: vatNumber ?? '',
      transaction: document.transactionId,
    },
    link: { app: 'storefront', path: `/orders/${orderId}/invoice`, label: text.open },
  };
}

/** Call the `issue…` methods inside the transaction that moves the money, so that a rollback gives its number back. */
@Injectable()
export class DocumentsService {
  constructor(
    private readonly database: DatabaseService,
    private readonly settings: SettingsService,
    private readonly notifications: NotificationsService,
    private readonly clock: ClockService,
  ) {}

  /** The sale's document, then its credit notes. */
  listOf(orderId: number): Promise<BillingDocument[]> {
    return this.database.tx.find(BillingDocument, { where: { orderId }, order: { id: 'ASC' } });
  }

  /** Without a number, the sale's own. */
  async get(orderId: number, number?: string): Promise<BillingDocument> {
    const document = (await this.listOf(orderId)).find(
      (candidate) => number === undefined || candidate.number === number,
    );
    if (!document) throw paymentErrors.DOCUMENT_NOT_FOUND();
    return document;
  }

  everyIssuedIn({ from, to }: Period): AsyncIterable<BillingDocument[]> {
    return inBatchesOld(
      this.database.tx
        .createQueryBuilder(BillingDocument, 'document')
        .where({ issuedAt: And(MoreThanOrEqual(from), LessThan(to)) }),
    );
  }

  async issueForSale(order: Order): Promise<void> {
    const { sellerName, siteNameAr, sellerAddress, addressAr, commercialRegistration } = await this.settings.get();
    const { id: orderId, transactionId, title, titleAr, discount, amount, vatPercent, vatNumber, currency } = order;
    const document = await this.issue({
      kind: vatNumber ? 'invoice' : 'receipt',
      orderId,
      transactionId,
      originalNumber: null,
      reason: null,
      sellerName: sellerName ?? siteNameAr,
      sellerAddress: sellerAddress ?? addressAr,
      vatNumber,
      commercialRegistration,
      title,
      titleAr,
      discount,
      total: amount,
      vat: splitSale(amount, order).vat,
      vatPercent,
      currency,
    });
    await this.notifications.notify(order.buyerId, `bought:${orderId}`, {
      ...issuedNotification(document),
      mailTo: order.contactEmail,
    });
  }

  async issueForRefund({ id: orderId }: Order, { amount, reason }: Refund, vat: MinorUnits): Promise<void> {
    const { id: _id, number, ...original } = await this.get(orderId);
    await this.issue({
      ...original,
      kind: 'credit_note',
      originalNumber: number,
      reason: reason ?? say('ar', text.atGateway),
      discount: 0,
      total: amount,
      vat,
    });
  }

  private async issue(draft: Draft): Promise<BillingDocument> {
    const { timezone } = await this.settings.get();
    const numbering = await takeNumber(this.database, draft, () => this.clock.now());
    return this.database.tx.save(this.database.tx.create(BillingDocument, { ...draft, timezone, ...numbering }));
  }
}
