import { toDecimal, type MinorUnits } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { sql, type AliasableExpression, type Expression } from 'kysely';
import {
  ClockService,
  DatabaseService,
  MINUTE_MS,
  orZero,
  paginate,
  type ColumnsOf,
  type PageQuery,
} from '../../../platform';
import { DocumentNumbersService } from '../../invoices';
import type { Period } from '../../settings';
import { SettlementService } from '../checkout/settlement.service';
import { PaymentGateway } from '../gateway/payment-gateway';
import { Order } from '../orders/order.entities';
import type { BooksCheckResponse, BooksFaultResponse, GatewayCheckResponse } from './books.responses';

const MOST_FAULTS = 100;

/** Twice the time that a buyer has at their bank. An order still pending after it is a fault. */
const DECIDED_WITHIN_MS = 30 * MINUTE_MS;

/** What an order's sale should have left with us. A flagged order was never a sale. */
const keptBy = ({ paidAt, flag, amount, refundedAmount }: Order): MinorUnits =>
  paidAt && !flag ? amount - refundedAmount : 0;

/** `keptBy` in a query, for what refunds have left of an order or of one of its lines. */
const keptOf = (eb: ColumnsOf<'orders'>, left: Expression<MinorUnits>): AliasableExpression<MinorUnits> =>
  eb
    .case()
    .when(eb('paidAt', 'is not', null).and('flag', 'is', null))
    .then(left)
    .else(0)
    .end();

interface Difference {
  orderId: number | null;
  expected: MinorUnits;
  found: MinorUnits;
}

const faultsOf = (kind: BooksFaultResponse['kind'], differences: Difference[]): BooksFaultResponse[] =>
  differences.map(({ orderId, expected, found }) => ({
    kind,
    orderId,
    expected: toDecimal(expected),
    found: toDecimal(found),
  }));

/** Compares the ledger with itself, the orders, the documents and the gateway. It changes nothing. */
@Injectable()
export class BooksCheckService {
  constructor(
    private readonly database: DatabaseService,
    private readonly settlement: SettlementService,
    private readonly numbers: DocumentNumbersService,
    private readonly gateway: PaymentGateway,
    private readonly clock: ClockService,
  ) {}

  async ofOurOwn(): Promise<BooksCheckResponse> {
    const accounts = await this.database.kysely
      .selectFrom('ledgerEntries')
      .select(({ fn }) => [
        'account',
        orZero(fn.sum<MinorUnits>('amount').filterWhere('amount', '>', 0)).as('debit'),
        orZero(fn.sum<MinorUnits>('amount').filterWhere('amount', '<', 0)).as('credit'),
      ])
      .groupBy('account')
      .orderBy('account')
      .execute();
    const faults: BooksFaultResponse[] = [
      ...faultsOf('unbalanced', await this.unbalancedPostings()),
      ...faultsOf('ledger', await this.linesUnlikeLedger()),
      ...faultsOf('documents', await this.ordersUnlikeDocuments()),
    ];
    for (const { last, count } of await this.numbers.gaps())
      faults.push({ kind: 'numbering', orderId: null, expected: last, found: count });
    return {
      accounts: accounts.map(({ account, debit, credit }) => ({
        account,
        debit: toDecimal(debit),
        credit: toDecimal(Math.abs(credit)),
      })),
      faults: faults.slice(0, MOST_FAULTS),
    };
  }

  /** One call to the gateway for each order, so it goes a page at a time. */
  async ofGateway({ from, to }: Period, query: PageQuery): Promise<GatewayCheckResponse> {
    const overdue = new Date(this.clock.now().getTime() - DECIDED_WITHIN_MS);
    const due = this.database.kysely
      .selectFrom('orders')
      .select('id')
      .where('gateway', '=', this.gateway.name)
      .where('createdAt', '>=', from)
      .where('createdAt', '<', to)
      .where((eb) => eb('status', '<>', 'pending').or('createdAt', '<', overdue))
      .orderBy('createdAt')
      .orderBy('id');
    const { items, total } = await this.database.loadPage(Order, await paginate(due, query));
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
      // The gateway is unreachable, so each further order would only wait for its own timeout.
      if (held === null) return { checked: items.indexOf(order), total, faults };
    }
    return { checked: items.length, total, faults };
  }

  private unbalancedPostings(): Promise<Difference[]> {
    const { kysely } = this.database;
    const unbalanced = kysely
      .selectFrom('ledgerEntries')
      .select(({ fn }) => ['postingId', fn.sum<MinorUnits>('amount').as('found')])
      .groupBy('postingId')
      .having(({ eb, fn }) => eb(fn.sum('amount'), '<>', 0));
    return kysely
      .selectFrom(unbalanced.as('unbalanced'))
      .innerJoin('ledgerPostings', 'ledgerPostings.id', 'postingId')
      .leftJoin('orderLines', 'orderLines.id', 'orderLineId')
      .select(['orderId', sql.lit(0).as('expected'), 'found'])
      .limit(MOST_FAULTS)
      .execute();
  }

  private linesUnlikeLedger(): Promise<Difference[]> {
    const { kysely } = this.database;
    const cleared = kysely
      .selectFrom('ledgerEntries')
      .innerJoin('ledgerPostings', 'ledgerPostings.id', 'postingId')
      .select(({ fn }) => ['orderLineId', fn.sum<MinorUnits>('amount').as('sum')])
      .where('account', '=', 'gateway_clearing')
      .groupBy('orderLineId');
    const lines = kysely
      .selectFrom('orderLines')
      .innerJoin('orders', 'orders.id', 'orderId')
      .leftJoin(cleared.as('cleared'), 'orderLineId', 'orderLines.id')
      .select((eb) => [
        'orderId',
        keptOf(eb, eb('orderLines.amount', '-', eb.ref('orderLines.refundedAmount'))).as('expected'),
        orZero(eb.ref('cleared.sum')).as('found'),
      ]);
    return this.differencesIn(lines);
  }

  private ordersUnlikeDocuments(): Promise<Difference[]> {
    const { kysely } = this.database;
    const documented = kysely
      .selectFrom('documents')
      .select((eb) => {
        const signed = eb.case('kind').when('credit_note').then(eb.neg('total')).else(eb.ref('total')).end();
        return ['orderId', eb.fn.sum<MinorUnits>(signed).as('sum')];
      })
      .groupBy('orderId');
    const orders = kysely
      .selectFrom('orders')
      .leftJoin(documented.as('documented'), 'orderId', 'orders.id')
      .select((eb) => [
        'orders.id as orderId',
        keptOf(eb, eb('amount', '-', eb.ref('refundedAmount'))).as('expected'),
        orZero(eb.ref('documented.sum')).as('found'),
      ]);
    return this.differencesIn(orders);
  }

  private differencesIn(compared: AliasableExpression<Difference>): Promise<Difference[]> {
    return this.database.kysely
      .selectFrom(compared.as('compared'))
      .selectAll()
      .whereRef('expected', '<>', 'found')
      .limit(MOST_FAULTS)
      .execute();
  }

  private heldFor(order: Order): Promise<MinorUnits | null> {
    return this.settlement.fetch(order).then(
      (payment) => (payment?.status === 'paid' ? payment.amount - payment.refunded : 0),
      () => null,
    );
  }
}
