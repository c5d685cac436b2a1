import { PAYOUT_STATUSES, type Currency, type MinorUnits, type PayoutStatus } from '@mirqat/domain';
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

/** The account is copied in, so that a later change cannot redirect money that was already asked for. */
@Entity('payouts')
@Index(['teacherId', 'id'])
@Index(['status', 'id'])
@Index('payouts_one_requested_idx', ['teacherId'], { unique: true, where: `status = 'requested'` })
@CheckOneOf('status', PAYOUT_STATUSES)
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
  @Column('timestamptz') createdAt!: Date;
}
