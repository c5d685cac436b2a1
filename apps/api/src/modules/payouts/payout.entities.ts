import {
  PAYOUT_STATUSES,
  PAYOUT_STOPS,
  type Currency,
  type MinorUnits,
  type PayoutStatus,
  type PayoutStop,
} from '@mirqat/domain';
import { Check, Column, Entity, Index, PrimaryColumn } from 'typeorm';
import { CheckOneOf, IdColumn, References } from '../../platform';
import { User } from '../users';

@Entity('bank_accounts')
export class BankAccount {
  @PrimaryColumn('int') teacherId!: number;
  @References(() => User, 'teacher_id') teacher!: User;
  @Column('text') iban!: string;
  @Column('text') holderName!: string;
  @Column('timestamptz') changedAt!: Date;
}

/** One file for the bank. A payout enters at most one, and these figures are of the moment when it was made. */
@Entity('payout_batches')
export class PayoutBatch {
  @IdColumn() id!: number;
  @Column('int') size!: number;
  @Column('bigint') total!: MinorUnits;
  @Column('timestamptz') exportedAt!: Date;
}

/** The account is copied in, so that a later change cannot redirect money that was already asked for. */
@Entity('payouts')
@Index(['teacherId', 'id'])
@Index(['status', 'id'])
@Index('payouts_one_requested_idx', ['teacherId'], { unique: true, where: `status = 'requested'` })
@Index(['batchId'])
@CheckOneOf('status', PAYOUT_STATUSES)
@CheckOneOf('stop', PAYOUT_STOPS)
@Check('"amount" > 0')
export class Payout {
  @IdColumn() id!: number;
  @Column('int') teacherId!: number;
  @References(() => User, 'teacher_id') teacher!: User;
  @Column('int') amount!: MinorUnits;
  @Column('text') currency!: Currency;
  @Column('text') iban!: string;
  @Column('text') holderName!: string;
  @Column('timestamptz') accountChangedAt!: Date;
  @Column('text') status!: PayoutStatus;
  /** The bank's reference once it is paid, or why it failed. */
  @Column('text', { nullable: true }) note!: string | null;
  @Column('text', { nullable: true }) stop!: PayoutStop | null;
  /** Once this is set the bank may have it, so only an admin can fail it. */
  @Column('int', { nullable: true }) batchId!: number | null;
  @References(() => PayoutBatch, 'batch_id') batch!: PayoutBatch | null;
  @Column('timestamptz') createdAt!: Date;
}
