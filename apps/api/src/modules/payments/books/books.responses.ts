import { ChoiceOutput, NullableOutput, Output } from '../../../platform';
import { LEDGER_ACCOUNTS, type LedgerAccount } from '../../ledger';

const FAULTS = ['unbalanced', 'ledger', 'documents', 'numbering', 'gateway', 'stuck', 'unreachable'] as const;

/** `expected` and `found` are amounts, except for `numbering`, where they count documents. */
export class BooksFaultResponse {
  @ChoiceOutput(FAULTS) kind!: (typeof FAULTS)[number];
  @NullableOutput(Number) orderId!: number | null;
  @Output() expected!: number;
  @NullableOutput(Number) found!: number | null;
}

class AccountBalanceResponse {
  @ChoiceOutput(LEDGER_ACCOUNTS) account!: LedgerAccount;
  @Output() debit!: number;
  @Output() credit!: number;
}

export class BooksCheckResponse {
  @Output([AccountBalanceResponse]) accounts!: AccountBalanceResponse[];
  /** The first hundred. */
  @Output([BooksFaultResponse]) faults!: BooksFaultResponse[];
}

export class GatewayCheckResponse {
  @Output() checked!: number;
  /** Orders of the period on all pages. */
  @Output() total!: number;
  @Output([BooksFaultResponse]) faults!: BooksFaultResponse[];
}

/** Amounts of sales and refunds are without VAT. */
export class VatReportResponse {
  @Output() taxedSales!: number;
  @Output() vatOnSales!: number;
  @Output() taxedRefunds!: number;
  @Output() vatOnRefunds!: number;
  @Output() vatDue!: number;
  /** Sales less refunds that carried no VAT. */
  @Output() untaxedSales!: number;
}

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
