import { totalOf, type Currency, type MinorUnits, type SaleSplit } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { ClockService, DatabaseService, Transactional } from '../../platform';
import { LedgerEntry, LedgerPosting, type LedgerAccount, type PostingKind } from './ledger.entities';

/** One line of an order. */
export interface Sale {
  orderLineId: number;
  teacherId: number | null;
  currency: Currency;
  split: SaleSplit;
  /** The end of the order's refund window. */
  availableAt: Date;
}

/** Money that goes from a teacher's balance to their bank. */
export interface PostedPayout {
  id: number;
  teacherId: number;
  currency: Currency;
  amount: MinorUnits;
}

interface Entry {
  account: LedgerAccount;
  amount: MinorUnits;
  teacherId?: number | null;
}

const entriesOfSale = ({ split, teacherId }: Sale): Entry[] => [
  { account: 'gateway_clearing', amount: totalOf(split) },
  { account: 'vat_payable', amount: -split.vat },
  { account: 'teacher_payable', amount: -split.teacherShare, teacherId },
  { account: 'platform_revenue', amount: -split.platformShare },
];

const entriesOfPayout = ({ amount, teacherId }: PostedPayout): Entry[] => [
  { account: 'teacher_payable', amount, teacherId },
  { account: 'bank', amount: -amount },
];

const reversed = (entries: Entry[]): Entry[] => entries.map((entry) => ({ ...entry, amount: -entry.amount }));

/** The id of the payout that a `payout` posting pays or returns. */
export const payoutIdOf = ({ reference }: LedgerPosting): number => Number(reference.split(':')[1]);

/** The only writer of the books. */
@Injectable()
export class LedgerService {
  constructor(
    private readonly database: DatabaseService,
    private readonly clock: ClockService,
  ) {}

  /** Makes whatever lowers one teacher's balance take turns. */
  lockBalance(teacherId: number): Promise<void> {
    return this.database.lock(`balance:${teacherId}`);
  }

  recordSale(sale: Sale): Promise<void> {
    return this.post('sale', `sale:${sale.orderLineId}`, sale, entriesOfSale(sale));
  }

  /** `refunded` is the part of the sale that goes back. Inside the window it lowers what is pending. */
  async recordRefund(refundId: number, refunded: Sale): Promise<void> {
    if (refunded.teacherId !== null) await this.lockBalance(refunded.teacherId);
    await this.post(
      'refund',
      `refund:${refundId}:${refunded.orderLineId}`,
      refunded,
      reversed(entriesOfSale(refunded)),
    );
  }

  /** Moves part of a sale, which the platform had taken whole, to the teacher who did the work. */
  recordShare(sale: Omit<Sale, 'split'>, amount: MinorUnits): Promise<void> {
    return this.post('sale', `share:${sale.orderLineId}`, sale, [
      { account: 'platform_revenue', amount },
      { account: 'teacher_payable', amount: -amount, teacherId: sale.teacherId },
    ]);
  }

  recordPayout(payout: PostedPayout): Promise<void> {
    return this.post('payout', `payout:${payout.id}`, payout, entriesOfPayout(payout));
  }

  recordPayoutReturn(payout: PostedPayout): Promise<void> {
    return this.post('payout', `payout-return:${payout.id}`, payout, reversed(entriesOfPayout(payout)));
  }

  /** Posting the same reference again, or nothing but zeros, changes nothing. */
  @Transactional()
  private async post(
    kind: PostingKind,
    reference: string,
    cause: Pick<Sale, 'currency'> & Partial<Pick<Sale, 'orderLineId' | 'availableAt'>>,
    entries: Entry[],
  ): Promise<void> {
    const moving = entries.filter(({ amount }) => amount !== 0);
    if (moving.length === 0) return;
    const occurredAt = this.clock.now();
    const { currency, orderLineId = null, availableAt = occurredAt } = cause;
    const postingId = await this.database.insertUnlessTaken(LedgerPosting, {
      kind,
      reference,
      orderLineId,
      currency,
      occurredAt,
      availableAt,
    });
    if (postingId !== null)
      await this.database.tx.insert(
        LedgerEntry,
        moving.map((entry) => ({ ...entry, postingId })),
      );
  }
}
