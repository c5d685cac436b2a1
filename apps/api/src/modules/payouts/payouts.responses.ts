import { PAYOUT_STATUSES, PAYOUT_STOPS, toDecimal, type PayoutStatus, type PayoutStop } from '@mirqat/domain';
import { ChoiceOutput, NullableOutput, Output } from '../../platform';
import { ContactResponse, presentContact } from '../users';
import type { Payout } from './payout.entities';

export class BankAccountResponse {
  @Output() iban!: string;
  @Output() holderName!: string;
}

export class BalanceResponse {
  /** What can be asked for now. Negative when refunds followed a payout that has gone to the bank. */
  @Output() payable!: number;
  /** Still inside the refund window. */
  @Output() pending!: number;
  /** Past the window, but a refund of it was asked for or sent and is undecided. */
  @Output() held!: number;
  /** Asked for or approved, and not yet transferred. */
  @Output() onItsWay!: number;
  @Output() paidOut!: number;
  @NullableOutput(BankAccountResponse) bankAccount!: BankAccountResponse | null;
}

export class PayoutResponse extends BankAccountResponse {
  @Output() id!: number;
  @Output() teacher!: ContactResponse;
  @Output() amount!: number;
  @ChoiceOutput(PAYOUT_STATUSES) status!: PayoutStatus;
  @NullableOutput(String) note!: string | null;
  @ChoiceOutput(PAYOUT_STOPS, { nullable: true }) stop!: PayoutStop | null;
  /** The bank file that it went into. */
  @NullableOutput(Number) batchId!: number | null;
  /** When the teacher saved this account. A fresh change is worth a phone call before paying. */
  @Output() accountChangedAt!: Date;
  @Output() createdAt!: Date;
}

export class PayoutBatchResponse {
  @Output() id!: number;
  @Output() size!: number;
  @Output() total!: number;
  /** How many of its payouts are not yet marked paid or failed. */
  @Output() waiting!: number;
  @Output() exportedAt!: Date;
}

export class PayoutExportResponse {
  /** Null when there was nothing to export. */
  @NullableOutput(Number) batchId!: number | null;
  @Output() size!: number;
  /** How many failed instead, because a balance no longer covered them. */
  @Output() stopped!: number;
}

export function presentPayout({
  id,
  teacher,
  amount,
  iban,
  holderName,
  status,
  note,
  stop,
  batchId,
  accountChangedAt,
  createdAt,
}: Payout): PayoutResponse {
  return {
    id,
    teacher: presentContact(teacher),
    amount: toDecimal(amount),
    iban,
    holderName,
    status,
    note,
    stop,
    batchId,
    accountChangedAt,
    createdAt,
  };
}
