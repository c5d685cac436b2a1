import type { Currency, MinorUnits, SaleSplit } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { Clock, Database, DAY_MS, Transactional } from '../../platform';
import { SettingsService } from '../settings';
import { LedgerEntry, LedgerPosting, type LedgerAccount } from './ledger.entities';

export interface Sale {
  orderId: number;
  teacherId: number | null;
  currency: Currency;
  split: SaleSplit;
}

interface Line {
  account: LedgerAccount;
  amount: MinorUnits;
  teacherId?: number | null;
}

/** The only writer of the books. */
@Injectable()
export class LedgerService {
  constructor(
    private readonly database: Database,
    private readonly settings: SettingsService,
    private readonly clock: Clock,
  ) {}

  async recordSale({ orderId, teacherId, currency, split }: Sale): Promise<void> {
    const { refundWindowDays } = await this.settings.get();
    const occurredAt = this.clock.now();
    const availableAt = new Date(occurredAt.getTime() + refundWindowDays * DAY_MS);
    await this.post({ kind: 'sale', reference: `sale:${orderId}`, orderId, currency, occurredAt, availableAt }, [
      { account: 'gateway_clearing', amount: split.vat + split.teacherShare + split.platformShare },
      { account: 'vat_payable', amount: -split.vat },
      { account: 'teacher_payable', amount: -split.teacherShare, teacherId },
      { account: 'platform_revenue', amount: -split.platformShare },
    ]);
  }

  /** Posting the same reference again, or nothing but zeros, changes nothing. */
  @Transactional()
  private async post(posting: Omit<LedgerPosting, 'id'>, lines: Line[]): Promise<void> {
    const moving = lines.filter(({ amount }) => amount !== 0);
    if (moving.length === 0) return;
    const postingId = await this.database.insertUnlessTaken(LedgerPosting, posting);
    if (postingId !== null)
      await this.database.tx.insert(
        LedgerEntry,
        moving.map((line) => ({ ...line, postingId })),
      );
  }
}
