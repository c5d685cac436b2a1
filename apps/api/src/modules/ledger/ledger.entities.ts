import type { Currency, MinorUnits } from '@mirqat/domain';
import { Check, Column, Entity, Index, Unique } from 'typeorm';
import { CheckOneOf, IdColumn, References } from '../../platform';
import { User } from '../users';

export const LEDGER_ACCOUNTS = [
  'gateway_clearing',
  'bank',
  'vat_payable',
  'teacher_payable',
  'platform_revenue',
] as const;
export type LedgerAccount = (typeof LEDGER_ACCOUNTS)[number];

export const POSTING_KINDS = ['sale', 'refund', 'payout'] as const;
export type PostingKind = (typeof POSTING_KINDS)[number];

/** One movement of money. Triggers refuse any change to it, and any commit in which its entries do not sum to zero. */
@Entity('ledger_postings')
@Unique(['reference'])
@Index(['orderLineId'])
@Index(['occurredAt'])
@CheckOneOf('kind', POSTING_KINDS)
export class LedgerPosting {
  @IdColumn() id!: number;
  @Column('text') kind!: PostingKind;
  /** Names the cause, such as `sale:12`, so that one cause is posted once. */
  @Column('text') reference!: string;
  @Column('int', { nullable: true }) orderLineId!: number | null;
  @Column('text') currency!: Currency;
  @Column('timestamptz') occurredAt!: Date;
  /** When a teacher's part of it stops being pending. */
  @Column('timestamptz') availableAt!: Date;
}

@Entity('ledger_entries')
@Index(['postingId'])
@Index(['teacherId', 'postingId'])
@CheckOneOf('account', LEDGER_ACCOUNTS)
@Check('"amount" <> 0')
@Check(`("teacher_id" IS NOT NULL) = ("account" = 'teacher_payable')`)
export class LedgerEntry {
  @IdColumn() id!: number;
  @Column('int') postingId!: number;
  @References(() => LedgerPosting, 'posting_id') posting!: LedgerPosting;
  @Column('text') account!: LedgerAccount;
  @Column('int', { nullable: true }) teacherId!: number | null;
  @References(() => User, 'teacher_id') teacher!: User | null;
  /** A debit is positive and a credit is negative. */
  @Column('int') amount!: MinorUnits;
}
