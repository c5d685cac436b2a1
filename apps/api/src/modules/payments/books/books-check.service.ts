import { toDecimal, type MinorUnits } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { And, LessThan, MoreThanOrEqual } from 'typeorm';
import {
  ChoiceOutput,
  ClockService,
  DatabaseService,
  MINUTE_MS,
  NullableOutput,
  Output,
  paginateOld,
  type PageQuery,
} from '../../../platform';
import { LEDGER_ACCOUNTS, type LedgerAccount } from '../../ledger';
import type { Period } from '../../settings';
import { PaymentGateway } from '../gateway/payment-gateway';
import { Order } from '../orders/order.entity';
import { USED_NUMBERS } from '../recovery/document-numbers';
import { SettlementService } from '../checkout/settlement.service';

const FAULTS = ['unbalanced', 'ledger', 'documents', 'numbering', 'gateway', 'stuck', 'unreachable'] as const;

/** Twice the time that a buyer has at their bank. An order still pending after it is a fault. */
const DECIDED_WITHIN_MS = 30 * MINUTE_MS;

/** `expected` and `found` are amounts, except for `numbering`, where they count documents. */
class BooksFaultResponse {
  @ChoiceOutput(FAULTS) kind!: (typeof FAULTS)[number];
  @NullableOutput(Number) orderId!: number | null;
  @Output() expected!: number;
  @NullableOutput(Number) found!: number | null;
}

class AccountBalanceResponse {
  @ChoiceOutput(LEDGER_ACCOUNTS) account!: LedgerAccount;
  @Output() debit!: number;
  @Output() credit!: number;
}

export class BooksCheckResponse {
  @Output([AccountBalanceResponse]) accounts!: AccountBalanceResponse[];
  /** The first hundred. */
  @Output([BooksFaultResponse]) faults!: BooksFaultResponse[];
}

export class GatewayCheckResponse {
  @Output() checked!: number;
  /** Orders of the period on all pages. */
  @Output() total!: number;
  @Output([BooksFaultResponse]) faults!: BooksFaultResponse[];
}

/** What an order's sale should have left with us. A flagged order was never a sale. */
const keptBy = ({ paidAt, flag, amount, refundedAmount }: Order): MinorUnits =>
  paidAt && !flag ? amount - refundedAmount : 0;

/** Compares the ledger with itself, the orders, the documents and the gateway. It changes nothing. */
@Injectable()
export class BooksCheckService {
  constructor(
    private readonly database: DatabaseService,
    private readonly settlement: SettlementService,
    private readonly gateway: PaymentGateway,
    private readonly clock: ClockService,
  ) {}

  async ofOurOwn(): Promise<BooksCheckResponse> {
    const accounts = await this.database.rows<AccountBalanceResponse>(
      `SELECT account, sum(greatest(amount, 0)) / 100::float8 AS debit, sum(greatest(-amount, 0)) / 100::float8 AS credit
       FROM ledger_entries GROUP BY account ORDER BY account`,
    );
    const faults = await this.database.rows<BooksFaultResponse>(
      `WITH posted AS (
         SELECT order_id, sum(amount) AS balance, sum(amount) FILTER (WHERE account = 'gateway_clearing') AS cleared
         FROM ledger_postings JOIN ledger_entries ON posting_id = ledger_postings.id GROUP BY ledger_postings.id),
       compared AS (
         SELECT id, CASE WHEN paid_at IS NOT NULL AND flag IS NULL THEN amount - refunded_amount ELSE 0 END AS kept,
           coalesce(cleared, 0) AS cleared, coalesce(documented, 0) AS documented
         FROM orders
         LEFT JOIN (SELECT order_id AS id, sum(cleared) AS cleared FROM posted GROUP BY 1) ledger USING (id)
         LEFT JOIN (SELECT order_id AS id, sum(CASE kind WHEN 'credit_note' THEN -total ELSE total END) AS documented
                    FROM documents GROUP BY 1) papers USING (id))
       SELECT 'unbalanced' AS kind, order_id AS "orderId", 0::float8 AS expected, balance / 100::float8 AS found FROM posted WHERE balance <> 0
       UNION ALL SELECT 'ledger', id, kept / 100::float8, cleared / 100::float8 FROM compared WHERE kept <> cleared
       UNION ALL SELECT 'documents', id, kept / 100::float8, documented / 100::float8 FROM compared WHERE kept <> documented
       UNION ALL SELECT 'numbering', NULL, max(sequence), count(*) FROM ${USED_NUMBERS} GROUP BY kind, series HAVING max(sequence) <> count(*)
       LIMIT 100`,
    );
    return { accounts, faults };
  }

  /** One call to the gateway for each order, so it goes a page at a time. */
  async ofGateway({ from, to }: Period, query: PageQuery): Promise<GatewayCheckResponse> {
    const due = this.database.tx
      .createQueryBuilder(Order, 'purchase')
      .where({ gateway: this.gateway.name, createdAt: And(MoreThanOrEqual(from), LessThan(to)) })
      .andWhere(`(purchase.status <> 'pending' OR purchase.createdAt < :overdue)`, {
        overdue: new Date(this.clock.now().getTime() - DECIDED_WITHIN_MS),
      });
    const { items, total } = await paginateOld(due.orderBy('purchase.createdAt').addOrderBy('purchase.id'), query);
    const faults: BooksFaultResponse[] = [];
    for (const order of items) {
      const held = await this.heldFor(order);
      const kind = order.status === 'pending' ? 'stuck' : 'gateway';
      if (kind === 'stuck' || held !== keptBy(order))
        faults.push({
          kind: held === null ? 'unreachable' : kind,
          orderId: order.id,
          expected: toDecimal(keptBy(order)),
          found: toDecimal(held),
        });
      // Asking on would only wait out every other order's time limit too.
      if (held === null) return { checked: items.indexOf(order), total, faults };
    }
    return { checked: items.length, total, faults };
  }

  private heldFor(order: Order): Promise<MinorUnits | null> {
    return this.settlement.fetch(order).then(
      (payment) => (payment?.status === 'paid' ? payment.amount - payment.refunded : 0),
      () => null,
    );
  }
}
