import { ChoiceOutput, NullableOutput, Output } from '../../../platform';
import { CourseTitleResponse } from '../../courses';
import { PersonResponse } from '../../users';

const EARNING_STATUSES = ['pending', 'completed'] as const;

export class EarningResponse {
  @Output() id!: number;
  @NullableOutput(CourseTitleResponse) course!: CourseTitleResponse | null;
  @Output() user!: PersonResponse;
  @Output() date!: Date;
  /** The teacher's share, less what a refund took back. */
  @Output() amount!: number;
  @Output() saleAmount!: number;
  /** The part of `saleAmount` that went back to the buyer. */
  @Output() refundedAmount!: number;
  /** All of it went back, so nothing is earned whatever `status` says. */
  @Output() isRefunded!: boolean;
  /** Pending until `availableAt`, the end of the refund window. */
  @ChoiceOutput(EARNING_STATUSES) status!: (typeof EARNING_STATUSES)[number];
  @Output() availableAt!: Date;
}

class EarningsStatsResponse {
  @Output() totalEarnings!: number;
  @Output() pendingEarnings!: number;
  @Output() completedEarnings!: number;
  @Output() thisMonthEarnings!: number;
  /** Without those that were refunded in full. */
  @Output() totalSales!: number;
  /** What buyers paid for each of them, less refunds and VAT. */
  @NullableOutput(Number) averageOrderValue!: number | null;
}

class MonthAmountResponse {
  /** Such as `2027-01`, in the site's time zone. */
  @Output() month!: string;
  @Output() amount!: number;
}

export class EarningsResponse {
  @Output() stats!: EarningsStatsResponse;
  @Output([MonthAmountResponse]) months!: MonthAmountResponse[];
  @Output([EarningResponse]) recentTransactions!: EarningResponse[];
}

export class RevenueResponse {
  @Output() totalRevenue!: number;
  @Output() teacherShare!: number;
  @Output() platformShare!: number;
  @Output() vat!: number;
  /** Without those that were refunded in full. */
  @Output() totalSales!: number;
  @Output([MonthAmountResponse]) months!: MonthAmountResponse[];
}
