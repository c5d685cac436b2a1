import type { MinorUnits } from '@mirqat/domain';
import { Column, Entity, Unique } from 'typeorm';
import { CheckOneOf, IdColumn } from '../../../platform';
import type { Order, OrderLine } from '../orders/order.entities';

/** One time that a backup took the site's place. */
@Entity('restores')
export class Restore {
  @IdColumn() id!: number;
  /** The series in which it had documents numbered from then on. */
  @Column('text') series!: string;
  /** Whether the site that it replaced could still be read. */
  @Column('boolean') hadSite!: boolean;
  @Column('timestamptz') backupTakenAt!: Date;
  @Column('timestamptz') restoredAt!: Date;
  /** Which gateway was last asked for the payments since the backup, and when. */
  @Column('text', { nullable: true }) gateway!: string | null;
  @Column('timestamptz', { nullable: true }) gatewayCheckedAt!: Date | null;
}

export const MISSING_KINDS = ['payment', 'payout'] as const;
export type MissingKind = (typeof MISSING_KINDS)[number];

export const RESOLUTIONS = ['recorded', 'closed'] as const;
export type Resolution = (typeof RESOLUTIONS)[number];

/** Ids are given out again after a restore, so a row of another site is known by its id and its time together. */
export interface RowMark {
  id: number;
  createdAt: string;
}

/** What is needed to enter it in the books. The gateway knows less of it than the replaced site did. */
export interface MissingFacts {
  transactionId?: string;
  documentNumber?: string | null;
  /** Set if the payment was for this one course, for the buyer. No other payment can be entered. */
  course?: RowMark | null;
  terms?: Pick<Order, 'vatNumber' | 'couponCode'> & Pick<OrderLine, 'vatPercent' | 'discount' | 'teacherPercent'>;
  admission?: Pick<OrderLine, 'intakeId' | 'accessTerm' | 'isRenewal'>;
  /** These are a payout's. */
  teacher?: RowMark;
  account?: { iban: string; holderName: string };
}

/** Money that moved, and that these books do not show. */
@Entity('missing_records')
@Unique(['key'])
@CheckOneOf('kind', MISSING_KINDS)
@CheckOneOf('resolution', RESOLUTIONS)
export class MissingRecord {
  @IdColumn() id!: number;
  @Column('text') kind!: MissingKind;
  /** The same however it was found, so that it is listed once. A payment's is its id at the gateway. */
  @Column('text') key!: string;
  /** The gateway's id of a payment, or what the bank's file called a payout. */
  @Column('text') reference!: string;
  @Column('int') amount!: MinorUnits;
  @Column('int', { default: 0 }) refunded!: MinorUnits;
  @Column('text') currency!: string;
  @Column('timestamptz') occurredAt!: Date;
  @Column('text', { nullable: true }) cardLastFour!: string | null;
  @Column('text', { nullable: true }) title!: string | null;
  /** The buyer's or the teacher's e-mail address, whose account may be lost too. Kept only while it is open. */
  @Column('text', { nullable: true }) email!: string | null;
  @Column('jsonb', { default: {} }) facts!: MissingFacts;
  /** Null while it is open. */
  @Column('text', { nullable: true }) resolution!: Resolution | null;
  /** An admin's reason for closing it. */
  @Column('text', { nullable: true }) note!: string | null;
}
