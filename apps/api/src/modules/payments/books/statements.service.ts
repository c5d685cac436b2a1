import { payoutReference, splitSale, toDecimal, totalOf } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { ClockService, type Page, type PageQuery } from '../../../platform';
import { LedgerReportsService, payoutIdOf, type LedgerAccount } from '../../ledger';
import { BalancesService } from '../../payouts';
import { OrdersService } from '../orders/orders.service';
import type { StatementLineResponse } from './books.responses';

@Injectable()
export class StatementsService {
  constructor(
    private readonly ledger: LedgerReportsService,
    private readonly balances: BalancesService,
    private readonly orders: OrdersService,
    private readonly clock: ClockService,
  ) {}

  async of(teacherId: number, query: PageQuery): Promise<Page<StatementLineResponse>> {
    const changes = await this.ledger.teacherLines(teacherId, query);
    const orderLines = await this.orders.linesById(changes.items.flatMap(({ posting }) => posting.orderLineId ?? []));
    const entries = await this.ledger.entriesOf(changes.items.map(({ postingId }) => postingId));
    const heldLineIds = await this.balances.heldLinesOf(teacherId);
    return changes.map(({ id, amount, posting }) => {
      const line = orderLines.get(posting.orderLineId);
      const sizeOf = (account: LedgerAccount): number | null => {
        const entry = entries.find((candidate) => candidate.postingId === posting.id && candidate.account === account);
        return line ? toDecimal(Math.abs(entry?.amount ?? 0)) : null;
      };
      // A share that was granted after its sale moved nothing at the gateway.
      const sale = line && !sizeOf('gateway_clearing') ? splitSale(line.amount, line) : null;
      return {
        id,
        kind: posting.kind === 'payout' && amount < 0 ? 'payout_returned' : posting.kind,
        reference: line?.order.transactionId ?? payoutReference(payoutIdOf(posting)),
        date: posting.occurredAt,
        amount: toDecimal(-amount),
        pendingUntil: posting.availableAt > this.clock.now() ? posting.availableAt : null,
        isHeld: line !== undefined && heldLineIds.includes(line.id),
        title: line?.title ?? null,
        titleAr: line?.titleAr ?? null,
        gross: sale ? toDecimal(totalOf(sale)) : sizeOf('gateway_clearing'),
        vat: sale ? toDecimal(sale.vat) : sizeOf('vat_payable'),
        sharePercent: line?.teacherPercent ?? null,
        // The order's coupon may be another teacher's, for another line.
        couponCode: line?.discount ? line.order.couponCode : null,
      };
    });
  }
}
