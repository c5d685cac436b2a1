import { payoutReference, splitSale, toDecimal, totalOf } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { ChoiceOutput, ClockService, NullableOutput, Output, type Page, type PageQuery } from '../../../platform';
import { LedgerReportsService, payoutIdOf, type LedgerAccount } from '../../ledger';
import { BalancesService } from '../../payouts';
import { OrdersService } from '../orders/orders.service';

const LINE_KINDS = ['sale', 'refund', 'payout', 'payout_returned'] as const;

/** One change to what a teacher is owed. A sale or a refund also gives the sum that led to it. */
export class StatementLineResponse {
  @Output() id!: number;
  @ChoiceOutput(LINE_KINDS) kind!: (typeof LINE_KINDS)[number];
  /** The order's transaction number, or the payout's reference. */
  @Output() reference!: string;
  @Output() date!: Date;
  /** Negative when it lowers the balance. */
  @Output() amount!: number;
  /** Set while it is inside the refund window. */
  @NullableOutput(Date) pendingUntil!: Date | null;
  /** A refund of its order was asked for or sent, and is undecided. */
  @Output() isHeld!: boolean;
  @NullableOutput(String) title!: string | null;
  @NullableOutput(String) titleAr!: string | null;
  /** What the buyer paid or got back, with VAT. */
  @NullableOutput(Number) gross!: number | null;
  @NullableOutput(Number) vat!: number | null;
  @NullableOutput(Number) sharePercent!: number | null;
  @NullableOutput(String) couponCode!: string | null;
}

@Injectable()
export class StatementsService {
  constructor(
    private readonly ledger: LedgerReportsService,
    private readonly balances: BalancesService,
    private readonly orders: OrdersService,
    private readonly clock: ClockService,
  ) {}

  async of(teacherId: number, query: PageQuery): Promise<Page<StatementLineResponse>> {
    const lines = await this.ledger.teacherLines(teacherId, query);
    const orders = await this.orders.findWithBuyers(lines.items.flatMap(({ posting }) => posting.orderId ?? []));
    const entries = await this.ledger.entriesOf(lines.items.map(({ postingId }) => postingId));
    const heldOrderIds = await this.balances.heldOrdersOf(teacherId);
    return lines.map(({ id, amount, posting }) => {
      const order = orders.find((candidate) => candidate.id === posting.orderId);
      const sizeOf = (account: LedgerAccount): number | null =>
        order
          ? toDecimal(
              Math.abs(
                entries.find((entry) => entry.postingId === posting.id && entry.account === account)?.amount ?? 0,
              ),
            )
          : null;
      // A share that was granted after its sale moved nothing at the gateway.
      const sale = order && !sizeOf('gateway_clearing') ? splitSale(order.amount, order) : null;
      return {
        id,
        kind: posting.kind === 'payout' && amount < 0 ? 'payout_returned' : posting.kind,
        reference: order?.transactionId ?? payoutReference(payoutIdOf(posting)),
        date: posting.occurredAt,
        amount: toDecimal(-amount),
        pendingUntil: posting.availableAt > this.clock.now() ? posting.availableAt : null,
        isHeld: order !== undefined && heldOrderIds.includes(order.id),
        title: order?.title ?? null,
        titleAr: order?.titleAr ?? null,
        gross: sale ? toDecimal(totalOf(sale)) : sizeOf('gateway_clearing'),
        vat: sale ? toDecimal(sale.vat) : sizeOf('vat_payable'),
        sharePercent: order?.teacherPercent ?? null,
        couponCode: order?.couponCode ?? null,
      };
    });
  }
}
