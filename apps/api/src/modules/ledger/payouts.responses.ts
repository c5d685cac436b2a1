import { PAYOUT_STATUSES, toDecimal, type PayoutStatus } from '@mirqat/domain';
import { ChoiceOutput, NullableOutput, Output } from '../../platform';
import { ContactResponse, presentContact } from '../users';
import type { Payout } from './payout.entities';

export class BankAccountResponse {
  @Output() iban!: string;
  @Output() holderName!: string;
}

export class BalanceResponse {
  /** What can be asked for now. Negative when refunds followed a payout. */
  @Output() payable!: number;
  /** Still inside the refund window. */
  @Output() pending!: number;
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
  /** When the teacher last changed the account. A fresh change is worth a phone call before paying. */
  @Output() accountChangedAt!: Date;
  @Output() createdAt!: Date;
}

export function presentPayout({
  id,
  teacher,
  amount,
  iban,
  holderName,
  status,
  note,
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
    accountChangedAt,
    createdAt,
  };
}
